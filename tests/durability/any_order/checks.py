"""Holding what the product stores and shows against what the ledger comes to."""

from scorekeeper.models import Seat, Tally
from scorekeeper.presenters.night.results import Results
from scorekeeper.queries import games, nights, titles
from scorekeeper.queries.standings import Standings
from tests.durability.any_order import sums


def _as_stored(club):
    rows, found = club.games.filter(games.SHOWN), {}
    for key, day, *state in rows.values_list("id", "date", "status", "deleted", "friendly", "number"):
        found[key] = {"day": day, "counts for": [], "scores": {}, "totals": [], "outcomes": [], "state": tuple(state)}
    seats = Seat.objects.filter(game__in=list(found)).order_by("side__position", "position")
    for key, at, name, total, outcome in seats.values_list(
        "game", "position", "player__name", "side__total", "side__result"
    ):
        if at == 0:
            for part, value in {"counts for": [], "totals": total, "outcomes": outcome}.items():
                found[key][part].append(value)
        found[key]["counts for"][-1].append(name)
    tallies = Tally.objects.filter(game__in=list(found))
    for key, number, side, score in tallies.values_list("game", "round", "side__position", "score"):
        found[key]["scores"][number, side] = score
    return found


def _as_worked_out(game):
    return {
        "day": game.day,
        "counts for": [[person.name for person in team] for team in sums.counts_for(game)],
        "scores": sums.scores(game),
        "totals": sums.totals(game),
        "outcomes": sums.outcomes(game),
        "state": (sums.status(game), game.deleted, game.friendly, game.number),
    }


def games_agree(club, ledger):
    """Returns the id of each of the ledger's games."""
    stored, ids = _as_stored(club), {}
    for game in sorted(ledger.games, key=lambda game: game.id not in stored):
        expected = _as_worked_out(game)
        ids[game] = game.id if game.id in stored else next((key for key in stored if stored[key] == expected), None)
        assert ids[game], f"the club lacks {expected}, and has {list(stored.values())}"
        found = stored.pop(ids[game])
        assert found == expected, f"the club has {found}, and should have {expected}"
    assert not stored, f"nobody played {stored}"
    return ids


def _same_table(standings, names, expected):
    found = {names[each.player]: (each.rank, each.figure, sorted(each.record.totals)) for each in standings}
    wanted = {person.name: line for person, line in expected.items()}
    assert found == wanted, f"the table is {found}, and should be {wanted}"


def _same_people(players, people):
    found, wanted = (sorted(each.name for each in some) for some in (players, people))
    assert found == wanted, f"{found} should be {wanted}"


def the_rest_agrees(club, ledger):
    players = list(club.players.all())
    names = {player.id: player.name for player in players}
    _same_people(players, ledger.roster)
    _same_table([line.standing for line in Standings(club, None).lines], names, sums.standings(ledger))

    rows = {row.name: row for row in club.seasons.all()}
    claims = {claim.season.name: claim for claim in titles.claims(club)}
    found = {name: (row.starts, row.ends, row.closed) for name, row in rows.items()}
    wanted = {each.name: (each.starts, each.ends, bool(each.closed_at)) for each in ledger.seasons}
    assert found == wanted, f"the seasons are {found}, and should be {wanted}"
    for season in ledger.seasons:
        lines = Standings(club, rows[season.name]).lines
        _same_table([line.standing for line in lines], names, sums.standings(ledger, season))
        if season.closed_at:
            _same_people(claims[season.name].champions, sums.champions(season))
            _same_people(claims[season.name].leaders, sums.leaders(ledger, season))

    for loaded, night in zip(nights.load_all(club.nights.order_by("created")), ledger.nights, strict=True):
        results, (table, prizes) = Results(loaded), sums.night_results(ledger, night)
        _same_table([line.standing for line in results.lines], names, table)
        assert [won.kind for won in results.prizes] == list(prizes)
        for won in results.prizes:
            _same_people(won.winners, prizes[won.kind])
