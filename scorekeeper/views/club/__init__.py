"""A club's own screens: joining it, its games, its details and its records."""
