"""The commands behind `scorekeeper.cli`. Each module has a `run` that returns the exit status."""
