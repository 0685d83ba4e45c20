"""Undoing an import: what goes is hidden in one transaction, and cleared away afterwards."""
