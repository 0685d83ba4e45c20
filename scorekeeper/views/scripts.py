"""The small scripts of `static/scripts/`, served as one file, so that after the first page none costs a request."""

import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_safe


@cache
def _joined() -> tuple[str, str]:
    """The text, and a name that changes with it."""
    files = sorted(Path(settings.STATICFILES_DIRS[0], "scripts").rglob("*.js"))
    text = render_to_string("scripts.js", {"scripts": [(file.stem, _code(file)) for file in files]})
    return text, hashlib.sha256(text.encode()).hexdigest()[:12]


def _code(file: Path) -> str:
    lines = (line.strip() for line in file.read_text(encoding="utf-8").splitlines())
    return "\n".join(line for line in lines if line and not line.startswith("//"))


def address() -> str:
    return reverse("scripts", args=[_joined()[1]])


@require_safe
def scripts(request: HttpRequest, release: str) -> HttpResponse:
    """A page from before an upgrade asks for an old name, and must not keep today's scripts under it."""
    text, current = _joined()
    keep = "public, max-age=31536000, immutable" if release == current else "no-store"
    return HttpResponse(text, content_type="text/javascript; charset=utf-8", headers={"Cache-Control": keep})
