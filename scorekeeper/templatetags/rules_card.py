"""The one rules card that a set of rules, a version and a game all show."""

from django import template

from rules.profile import Profile
from scorekeeper.presenters import rules_card as presenter

register = template.Library()


@register.inclusion_tag("house_rules/summary.html")
def rules_card(rules: Profile) -> dict[str, presenter.Card]:
    return {"card": presenter.of(rules)}
