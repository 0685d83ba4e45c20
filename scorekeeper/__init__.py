"""The score pad for Hand and Foot: one Django app around the `rules` package."""
