"""The game of Hand and Foot: typed values and pure functions, with no Django and no I/O."""
