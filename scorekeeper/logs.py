"""Keeps join links out of the log."""

import logging
import re


class NoSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return re.sub(r"/join/[^/\s]+", "/join/…", super().format(record))
