"""Keeps join links and the first-club link out of the log."""

import logging
import re


class NoSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return re.sub(r"/(join|start)/+[^/\s]+", r"/\1/…", super().format(record))
