class Failure(Exception):
    """A command can't go on. The message gives the cause and the way out, in one line."""
