"""The two ways in which something is not done, each with words for the person."""

CANNOT_WRITE = "The computer that runs Scorekeeper couldn't write it down. Its disk may be full, or its database busy."


class Failure(Exception):
    """A command can't go on. The message gives the cause and the way out, in one line."""


class Refused(Exception):
    """A write that was not made. The message is for the person, and says what to do."""
