"""Measures the real server against its speed targets. `scripts/bench.py` runs it."""
