"""One version of the rules as a phone keeps it: its price list, and the server's own screens drawn for it."""

from django.core.cache import cache
from django.template.loader import render_to_string

import rules.opening
from rules import limits
from rules.pricelist import for_a_whole_game
from scorekeeper.forms.count import digest
from scorekeeper.forms.round import Entry
from scorekeeper.forms.taps import Layout
from scorekeeper.models import Game, Player, ProfileVersion, Side
from scorekeeper.presenters import opening, panels, rules_card
from scorekeeper.queries.loading import LoadedGame

SPECIMEN = "GAME"
"""The id in the screens' addresses, in place of which the pad puts its game's."""


def pack(version: ProfileVersion) -> object:
    """A version never changes, so it is drawn once. A built-in's has the built-in's key for an id."""
    return cache.get_or_set(f"pack-{version.id}", lambda: _drawn(version), None)


def _drawn(version: ProfileVersion) -> dict[str, object]:
    profile, game = version.rules, Game(id=SPECIMEN, version=version)
    # The largest side has every line and choice that a smaller one has.
    players = [[Player() for _ in range(limits.PLAYERS_IN_A_SIDE)]]
    loaded = LoadedGame(game, [Side(position=0)], players, {})
    count = panels.page_context(loaded, 1, [Entry(0, {}, "", 0, "", digest({}))], 0)
    check = opening.page_context(profile, Layout(), rules.opening.check(profile, [], 0), "")
    check |= {"game": game, "round": 1, "team": 1, "names": [""], "we": "we", "opened": True}
    screens = {
        "count": render_to_string("table/count/count.html#screen", count | {"back": "", "prices": None}),
        "opening": render_to_string("table/opening.html#screen", check | {"back": "", "prices": None}),
        "card": render_to_string("house_rules/summary.html", {"card": rules_card.of(profile)}),
    }
    return {"prices": for_a_whole_game(profile), "profile": profile.as_json(), "screens": screens}
