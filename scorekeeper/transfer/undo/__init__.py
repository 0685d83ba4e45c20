"""Undoing the import of a club export or a game file. A sheet has its own undo."""
