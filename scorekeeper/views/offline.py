"""The service worker, and what it keeps. Browsers run one only over HTTPS or on the machine itself."""

import json

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from scorekeeper.hosting import assets


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """A new release changes the worker, and that replaces its caches."""
    files = [static(name) for name in assets.static_files() if name.startswith(("icon.svg", "scripts/", "styles/"))]
    release = json.dumps({"name": assets.release(), "files": files, "offline": reverse("offline")})
    return HttpResponse(render_to_string("service-worker.js", {"release": release}), content_type="text/javascript")


@require_safe
def first_release_scripts(request: HttpRequest, release: str) -> HttpResponse:
    """Only a page drawn just before the upgrade asks for these, and it needs drawing again."""
    return HttpResponse("location.reload();", content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(render_to_string("offline.html"))
