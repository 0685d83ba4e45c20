"""Copies of the whole server. A backup is one SQLite file, whichever database it came from."""
