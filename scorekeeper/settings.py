"""Django's settings. What a person may set comes from the environment."""

import os
from pathlib import Path
from typing import Any

from csp.constants import NONE, SELF

from scorekeeper.hosting import datafolder, deployment

# Empty in home mode.
PUBLIC_URL = deployment.public_url()
OPEN_SIGNUP = deployment.open_signup()
_POSTGRESQL = deployment.postgresql()
_DATA = datafolder.prepare()
_PACKAGE = Path(__file__).parent
# A wheel carries the templates and static files inside the package; a checkout keeps them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

SECRET_KEY = datafolder.secret_key()
DEBUG = os.environ.get("SCOREKEEPER_DEBUG") == "1"
# `middleware.known_hosts` does the check, because a home server's addresses change while it runs,
# and a hosted one's health is asked for by address.
ALLOWED_HOSTS = ["*"]
ROOT_URLCONF = "scorekeeper.urls"
WSGI_APPLICATION = "scorekeeper.wsgi.application"

INSTALLED_APPS = ["scorekeeper", "django.contrib.staticfiles", "django_htmx", "template_partials"]
MIDDLEWARE = [
    "scorekeeper.middleware.known_hosts",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.common.CommonMiddleware",
    "scorekeeper.text_size.on_every_page",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "scorekeeper.middleware.private_pages",
    "scorekeeper.middleware.no_nul_bytes",
    "scorekeeper.middleware.RateLimitPage",
    "scorekeeper.middleware.BusyPage",
    "scorekeeper.middleware.OvertakenPage",
    "scorekeeper.middleware.AnsweredFormPage",
]
TEMPLATES_FOLDER = _ASSETS / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [TEMPLATES_FOLDER],
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "scorekeeper.templatetags.scorepad",
                "scorekeeper.templatetags.look",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

SQLITE: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": _DATA / datafolder.DATABASE,
    "CONN_MAX_AGE": None,
    "OPTIONS": {
        # A save that was acknowledged must survive a power cut, and writers must queue rather than fail.
        "init_command": f"{datafolder.SAFE_ON_A_MAC}; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 10,
    },
}
DATABASES = {"default": _POSTGRESQL or SQLITE}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

STATIC_URL = "/static/"
STATIC_ROOT = _DATA / "static"
STATICFILES_DIRS = [_ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "scorekeeper.hosting.assets.Storage"},
}

USE_I18N = False
USE_TZ = True
TIME_ZONE = "UTC"

MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CSRF_COOKIE_NAME = "scorekeeper_form"
CSRF_FAILURE_VIEW = "scorekeeper.views.errors.stale_form"
# The largest profile, 50 rounds with a quota for each of 20 books, is a form of some 2,500 fields.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 4000
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
# Browsers refuse this header on plain http, with an error in the console.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if PUBLIC_URL else None

if PUBLIC_URL:
    # The phone's cookie and the messages' cookie both follow the session cookie's setting.
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    # The server sets the request's scheme from the trusted proxy's header, so Django reads no such header itself.
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"no_secrets": {"class": "scorekeeper.hosting.logs.NoSecrets"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "no_secrets"}},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "django.server": {"handlers": [], "propagate": True}},
    "root": {"handlers": ["console"], "level": "WARNING"},
}
