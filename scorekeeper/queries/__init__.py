"""Reads: rows in, `rules` values out."""
