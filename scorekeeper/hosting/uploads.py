"""An upload that is too large. A browser shows no reply until it has sent it all, so refusing at once breaks it off."""

import re

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

MOST_BODY_BYTES = 21 * 2**20
"""No more than this is ever stored. It is above every form's own limit."""
MOST_HEARD_OUT = 2**30
_BOUNDARY = re.compile(r'multipart/form-data; ?boundary="?([^";]{1,70})"?', re.IGNORECASE)


class _Parser(HTTPRequestParser):
    """Keeps a large form's beginning and drops the rest. Its page then finds a file over its limit, and says so."""

    _unread = _room = 0
    _ending = b""

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        form = _BOUNDARY.fullmatch(self.headers.get("CONTENT_TYPE", ""))
        if form and not self.chunked and MOST_BODY_BYTES <= self.content_length <= MOST_HEARD_OUT:
            self._unread, self.content_length = self.content_length, MOST_BODY_BYTES - 1
            self._ending = f"\r\n--{form[1]}--\r\n".encode("latin-1")
            self._room = self.content_length - len(self._ending)
            self.headers = {**self.headers, "CONTENT_LENGTH": str(self.content_length)}
            self.body_rcv.remain = self.content_length  # type: ignore[union-attr]

    def received(self, data: bytes) -> int:
        if not self._unread:
            return super().received(data)
        taken = min(len(data), self._unread)
        if kept := data[: min(taken, self._room)]:
            super().received(kept)
        self._unread, self._room = self._unread - taken, self._room - len(kept)
        if not self._unread:
            super().received(self._ending)
        return taken


class Channel(HTTPChannel):
    parser_class = _Parser
