"""Typed text to values. A form never saves."""
