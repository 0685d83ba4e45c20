"""A club night, from who came to the results."""
