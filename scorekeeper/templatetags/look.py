"""The small drawn things that every template has: icons, Back, text sizes and a player's initial."""

import re
from functools import cache

from django import template
from django.http import HttpRequest
from django.shortcuts import resolve_url
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from heroicons.templatetags.heroicons import heroicon_outline, heroicon_solid

from scorekeeper import text_size
from scorekeeper.models import Player
from scorekeeper.models.colours import colour_of

register = template.Library()

_TOPICS = {
    "opening": "lock-open",
    "going-out": "flag",
    "books": "square-3-stack-3d",
    "threes": "heart",
    "cards": "hashtag",
    "extras": "sparkles",
    "melds": "square-2-stack",
    "deal": "rectangle-stack",
    "winning": "trophy",
    "notes": "pencil",
}
# The stylesheet says these once for every icon.
_REPEATED = re.compile(r'<svg[^>]*>|</svg>| stroke-line(?:cap|join)="round"|\s*\n\s*')


@cache
def _drawn(name: str, solid: bool) -> SafeString:
    shapes = _REPEATED.sub("", (heroicon_solid if solid else heroicon_outline)(name))
    return mark_safe(f'<svg class="icon{" solid" * solid}" viewBox="0 0 24 24" aria-hidden="true">{shapes}</svg>')


@register.simple_tag
def icon(name: str, *, solid: bool = False) -> SafeString:
    """One of heroicons.com's. A screen reader skips it, so it needs a word beside it."""
    return _drawn(name, solid)


@register.simple_tag
def topic_icon(topic: str) -> SafeString:
    """For a section of the rules card, by its key."""
    return icon(_TOPICS.get(topic, "book-open"))


@register.simple_tag
def back(to: str, *args: object, label: str = "Back") -> SafeString:
    """Takes what `redirect` takes: a model, an address, or a route's name and its arguments."""
    return format_html(
        '<a class="back" href="{}" aria-label="{}">{}</a>', resolve_url(to, *args), label, icon("chevron-left")
    )


@register.simple_tag
def text_sizes(request: HttpRequest | str) -> dict[str, bool]:
    """Each size, and whether this phone has chosen it. The pad is drawn with no request."""
    chosen = text_size.chosen(request) if isinstance(request, HttpRequest) else ""
    return {size: size == chosen for size in text_size.SIZES}


@register.simple_tag
def initial(player: Player) -> SafeString:
    letter = next((each for each in player.name if each.isalnum()), player.name[:1])
    colour = colour_of(player.id)
    return format_html(
        '<span class="initial own-{}" data-initial="{}" aria-hidden="true"></span>', colour, letter.upper()[:1]
    )
