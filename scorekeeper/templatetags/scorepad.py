"""Filters and tags that every template has."""

from collections.abc import Sequence

import segno
from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from rules import words
from rules.findings import Finding
from rules.summary import SECTION_OF_FINDING
from scorekeeper.forms.stamps import new_key
from scorekeeper.transfer import standings

register = template.Library()
register.filter("number", words.number)
register.filter("signed", words.signed)
register.filter("counted", words.counted)
register.filter("rounded", standings.rounded)
register.filter("won_lost", standings.won_lost)
register.filter("place", standings.place)
register.filter("why_unranked", standings.why_unranked)


@register.filter
def movement(places: int, marks: str) -> str:
    """`marks` is the mark for up and the mark for down, with a comma between."""
    return f"{marks.split(',')[places < 0]}{abs(places)}"


@register.simple_tag(takes_context=True)
def form_stamps(context: Context) -> SafeString:
    """The form token, and a request key so that sending the form twice writes once."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}"><input type="hidden" name="key" value="{}">',
        context.get("csrf_token", ""),
        new_key(),
    )


@register.filter
def qr_code(address: str) -> SafeString:
    svg = segno.make(address, micro=False).svg_inline(
        omitsize=True, light="#fff", svgclass="qr", title="QR code to scan"
    )
    return mark_safe(svg)


@register.filter
def rule_section(finding: Finding) -> str:
    return SECTION_OF_FINDING[finding.code]


@register.filter
def at(items: Sequence[object], index: int) -> object:
    return items[index]
