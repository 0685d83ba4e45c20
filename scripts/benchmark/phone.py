"""A light HTTP client: one kept-alive connection, cookies and gzip."""

import asyncio
import gzip
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from html import unescape
from urllib.parse import urlencode

from benchmark.processes import HOST
from benchmark.report import Failed

_PATIENCE = 600

Expected = int | tuple[int, ...]
"""A status, or any of several."""


@dataclass(frozen=True)
class Reply:
    headers: dict[str, str]
    body: bytes
    seconds: float
    """From sending the request to the last byte of the reply."""

    @property
    def text(self) -> str:
        return (gzip.decompress(self.body) if self.headers.get("content-encoding") == "gzip" else self.body).decode()

    def fields(self) -> dict[str, str]:
        """What a browser would send from the page's inputs if nothing were typed."""
        found = {}
        for tag in re.findall(r"<input\s[^>]*>", self.text):
            has = dict(re.findall(r'([\w-]+)="([^"]*)"', tag))
            if "name" in has and (has.get("type") not in ("radio", "checkbox") or re.search(r"\schecked\b", tag)):
                found[has["name"]] = unescape(has.get("value", "on" if has.get("type") == "checkbox" else ""))
        return found


class Phone:
    """Any reply but the expected one raises Failed, so an error page is never timed as if it were the real one."""

    def __init__(self, port: int) -> None:
        self.port, self.requests = port, 0
        self.cookies: dict[str, str] = {}
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    def hang_up(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None

    async def get(self, path: str, headers: Mapping[str, str] | None = None, *, expect: Expected = 200) -> Reply:
        return await self._ask("GET", path, dict(headers or {}), b"", expect)

    async def post(self, path: str, fields: Mapping[str, str], *, accept: str = "*/*", expect: int = 200) -> Reply:
        body = urlencode({**fields, "csrfmiddlewaretoken": self.cookies.get("scorekeeper_form", "")}).encode()
        kind = "application/x-www-form-urlencoded"
        headers = {"Accept": accept, "Content-Type": kind, "Content-Length": str(len(body))}
        return await self._ask("POST", path, headers, body, expect)

    async def submit(self, path: str, typed: Mapping[str, str]) -> str:
        """Opens a page and posts its form. Returns where that leads."""
        fields = (await self.get(path)).fields()
        return (await self.post(path, {**fields, **typed}, expect=302)).headers["location"]

    async def _ask(self, method: str, path: str, headers: dict[str, str], body: bytes, expect: Expected) -> Reply:
        headers |= {"Host": f"{HOST}:{self.port}", "Accept-Encoding": "gzip"}
        if self.cookies:
            headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items()), "", ""]
        self.requests += 1
        try:
            async with asyncio.timeout(_PATIENCE):
                status, reply = await self._exchange("\r\n".join(lines).encode() + body)
        except (OSError, EOFError) as error:
            self.hang_up()
            raise Failed(f"{method} {path}: {error!r}") from None
        if status not in (expect if isinstance(expect, tuple) else (expect,)):
            raise Failed(f"{method} {path} answered {status}, not {expect}")
        return reply

    async def _exchange(self, request: bytes) -> tuple[int, Reply]:
        if not self._streams or self._streams[0].at_eof():
            self.hang_up()
            self._streams = await asyncio.open_connection(HOST, self.port)
        reader, writer = self._streams
        began = time.perf_counter()
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"(?i)\r\ncontent-length: *(\d+)", head)
        if length is None:
            raise EOFError("the reply has no Content-Length")
        body = await reader.readexactly(int(length[1]))
        seconds = time.perf_counter() - began
        first, *lines = head.decode("latin-1").strip().split("\r\n")
        headers = {}
        for name, _, value in (line.partition(": ") for line in lines):
            headers[name.lower()] = value
            if name.lower() == "set-cookie":
                cookie, _, content = value.partition(";")[0].strip().partition("=")
                self.cookies[cookie] = content
        if headers.get("connection") == "close":
            self.hang_up()
        return int(first.split()[1]), Reply(headers, body, seconds)
