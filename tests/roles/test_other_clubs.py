"""An id from one club does nothing in another, whether it comes in an address, a query, a form or a pad's change."""

import json
import re
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from rules.presets import CLASSIC
from scorekeeper.models import ProfileVersion
from scorekeeper.transfer.club.file import write_club
from tests import made_up
from tests.pad.phones import Pad
from tests.roles.busy import busy_club, own_addresses, presses, route, walk
from tests.routes import PARAMETERS, address, parameters_for

pytestmark = pytest.mark.slow

MARK = "Faraway"
_AN_ID = re.compile(r"\b[a-z0-9]{12}\b")


def ids_by_kind(club):
    parts = (club.players, club.games, club.seasons, club.nights, club.profiles, club.imports, club.wishes)
    rows = [*(each.all() for each in parts), ProfileVersion.objects.filter(profile__club=club)]
    return [[row.id for row in each] for each in rows] + [[row.public_id for row in club.events.all()], [club.id]]


class Neighbours:
    """Two clubs, and a phone that owns ours and is a stranger to theirs."""

    def __init__(self):
        (us, self.game), (them, self.their_game) = busy_club("Thursday"), busy_club("Sunday", MARK)
        self.ours, self.theirs, self.phone = us.club, them.club, made_up.phone(us.club, "owner")
        self.addresses, self.their_values = own_addresses(self.game), parameters_for(self.their_game)
        kinds = list(zip(ids_by_kind(self.ours), ids_by_kind(self.theirs), strict=True))
        self._instead = {key: theirs[at % len(theirs)] for ours, theirs in kinds for at, key in enumerate(ours)}
        self._their_ids = {key for _, theirs in kinds for key in theirs}

    def swapped(self, text):
        """With one of their ids for each of ours, of the same kind."""
        return _AN_ID.sub(lambda found: self._instead.get(found[0], found[0]), text)

    def harm(self, method, url, pairs):
        """What a request showed of their club, or wrote with one of its ids or names. Its changes are taken back."""
        with transaction.atomic(), CaptureQueriesContext(connection) as queries:
            if method == "get":
                response = self.phone.get(urlsplit(url).path, pairs)
            else:
                response = self.phone.post(url, urlencode(pairs), "application/x-www-form-urlencoded")
            written = [each["sql"] for each in queries if each["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
            shown = self.phone.get(response["Location"]) if response.status_code == 302 else response
            transaction.set_rollback(True)
        found = [sql for sql in written if MARK in sql or self._their_ids.intersection(_AN_ID.findall(sql))]
        if MARK.encode() in shown.getvalue() and shown["Content-Type"].startswith(("text/", "application/json")):
            found.append("shown")
        return [(method, url, pairs, each) for each in found]


@pytest.fixture
def clubs(db):
    return Neighbours()


def test_an_address_of_ours_with_an_id_of_theirs_is_not_found(clubs):
    mixed = [
        address(name, clubs.game, **{parameter: clubs.their_values[parameter]})
        for name, parameters in PARAMETERS.items()
        for parameter in parameters
        if parameter.endswith("_id") and sum(each.endswith("_id") for each in parameters) > 1
    ]
    mixed.append(address("new-rules", clubs.game, source=clubs.their_values["profile_id"]))
    clubs.phone.post(made_up.join_path(clubs.theirs, "owner"))
    statuses = {send(url).status_code for url in mixed for send in (clubs.phone.get, clubs.phone.post)}
    assert statuses - {405} == {404}


def test_owning_one_club_gives_no_more_than_a_viewers_link_in_another(clubs):
    clubs.phone.post(made_up.join_path(clubs.theirs, "viewer"))
    names = ("count", "night-draw", "edit-rules", "edit-player", "close-season", "undo-import", "delete-club")
    assert {clubs.phone.post(address(name, clubs.their_game)).status_code for name in names} == {403}


def _with_their_ids(clubs, pairs):
    """Each field that holds an id, changed alone."""
    for name in dict(pairs):
        changed = [tuple(map(clubs.swapped, pair)) if pair[0] == name else pair for pair in pairs]
        if changed != pairs:
            yield _AN_ID.sub("", name), changed


def _choices(clubs, page):
    """An id for each field that offers any, since a form as it is drawn may have none chosen."""
    offered = page.soup.select("select[name] option[value], input[name][type=radio], input[name][type=checkbox]")
    ids = (each for each in offered if clubs.swapped(value := each.get("value", "")) != value)
    return {each.get("name") or each.find_parent("select")["name"]: each["value"] for each in ids}


def test_no_query_or_form_takes_an_id_of_theirs(clubs):
    tried, harm = set(), []
    for url, _, _, page in walk(clubs.phone, clubs.addresses):
        requests = [("get", url, parse_qsl(urlsplit(url).query))]
        ids = _choices(clubs, page) if page else {}
        for method, action, pairs in presses(page) if page else ():
            requests += [(method, action, pairs), (method, action, list((dict(pairs) | ids).items()))]
            path, _, query = action.partition("?")
            if clubs.swapped(query) != query and (kind := (method, route(action), "?")) not in tried:
                tried.add(kind)
                harm += clubs.harm(method, f"{path}?{clubs.swapped(query)}", pairs)
        for method, action, pairs in requests:
            for name, changed in _with_their_ids(clubs, pairs):
                if (kind := (method, route(action), name)) not in tried:
                    tried.add(kind)
                    harm += clubs.harm(method, action, changed)
    assert harm == []
    assert {("post", "night-tick", "came"), ("post", "new-game", "season"), ("get", "merge-players", "into")} <= tried


def test_no_address_takes_their_ids_in_fields_that_only_a_later_step_would_send(clubs):
    fields = {
        "game_id": ("game", "after", "rounds"),
        "player_id": ("player", "into", "came", "seat"),
        "profile_id": ("profile", "house_rules", "take"),
        "version_id": ("seen", "need", "version"),
        "season_id": ("season",),
    }
    pairs = [(name, clubs.their_values[kind]) for kind, names in fields.items() for name in names]
    rules = ("rules", json.dumps(CLASSIC.as_json()))
    urls = [f"{url}?{urlencode(pairs)}" for url in {route(url): url for url in clubs.addresses}.values()]
    assert [
        each for url in urls for each in clubs.harm("get", url, pairs) + clubs.harm("post", url, [*pairs, rules])
    ] == []


def test_a_pad_that_names_their_game_players_rules_and_season_changes_only_our_club(clubs):
    before, their = write_club(clubs.theirs), clubs.their_values
    people = [
        [{"name": name, "id": row.id}] for name, row in zip(("Yan", "Zed"), clubs.theirs.players.all(), strict=False)
    ]
    sides = [{"name": "", "players": team} for team in people]
    details = {"sides": sides, "rules": their["version_id"], "season": their["season_id"], "others": [their["game_id"]]}
    away = Pad(clubs.phone, clubs.ours).start(("Yan", "Zed"), their["game_id"], **details)
    away.count(1, 0, 500, players=people[0], rules=their["version_id"])
    assert away.post(away.waiting[1:])["outcome"] != "taken"
    game = clubs.ours.games.get(pk=away.send()["game"]["id"])
    assert (made_up.loaded(game).title, game.season, game.version.profile.club) == ("Yan against Zed", None, clubs.ours)
    assert write_club(clubs.theirs) == before
