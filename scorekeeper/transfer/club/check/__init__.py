"""Finds the faults in a club export that no one record shows."""
