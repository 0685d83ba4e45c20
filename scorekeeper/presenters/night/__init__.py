"""A club night, made ready for its pages."""
