"""The service worker, and what it keeps. Browsers run one only over HTTPS or on the machine itself."""

import json
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from scorekeeper.live import state_of
from scorekeeper.views import scripts


@cache
def _release() -> dict[str, object]:
    """Static files' names hold their hashes, so a new release changes the worker, and that replaces its caches."""
    folder = Path(settings.STATICFILES_DIRS[0])
    files = [static("scorekeeper.css"), static("icon.svg"), scripts.address()]
    pages = [each.read_bytes() for each in sorted(folder.with_name("templates").rglob("*.html"))]
    return {"name": state_of(files, pages), "files": files, "offline": reverse("offline")}


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    script = render_to_string("service-worker.js", {"release": json.dumps(_release())})
    return HttpResponse(script, content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(render_to_string("offline.html"))
