"""This release's styles, scripts and templates."""

import hashlib
import re
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

# django-htmx ships several builds.
_UNUSED = ["ext", "htmax-*", "htmx-4*", "htmx-2.js"]
_NAMED = re.compile(r"""{% (static|extends|include) ["']([^"'#]+)""")


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    """Puts the hashes in the names that the scripts import each other by."""
    max_post_process_passes = 20
    """Each pass settles one more link in a chain of imports, and Django's five are too few for the pad's."""


@cache
def static_files() -> dict[str, Path]:
    """By the name that `{% static %}` takes."""
    found = (each for finder in finders.get_finders() for each in finder.list(_UNUSED))
    return dict(sorted((Path(name).as_posix(), Path(storage.path(name))) for name, storage in found))


@cache
def linked_by(template: str) -> frozenset[str]:
    """The static files that a template names, itself or in those that it extends and includes."""
    named = _NAMED.findall(Path(settings.TEMPLATES_FOLDER, template).read_text(encoding="utf-8"))
    return frozenset(
        file for tag, name in named if name != template for file in ([name] if tag == "static" else linked_by(name))
    )


@cache
def release() -> str:
    """A name that changes with any of them."""
    templates = sorted(path for path in Path(settings.TEMPLATES_FOLDER).rglob("*") if path.is_file())
    contents = [(path.name, path.read_bytes()) for path in (*static_files().values(), *templates)]
    return hashlib.sha256(repr(contents).encode()).hexdigest()[:12]


def collect() -> None:
    """Once for each release, and without clearing, because another server may be serving them. Raises OSError."""
    collected = Path(settings.STATIC_ROOT, "release")
    if not (collected.exists() and collected.read_text() == release()):
        call_command("collectstatic", verbosity=0, interactive=False, ignore_patterns=_UNUSED)
        collected.write_text(release())
