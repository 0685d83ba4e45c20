"""Score sheets: read from a file, matched with the club's games, planned, written, and exported again."""
