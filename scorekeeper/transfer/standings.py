"""Standings as figures and as text, the same for the page, the command and the files."""

from fractions import Fraction

from rules.standings import Ranking, Record, Standing
from rules.words import counted, listed, number, signed
from scorekeeper.queries.standings import Line, Standings

_HEADINGS = {
    "win_share": "Wins %",
    "wins": "Wins",
    "points": "Points",
    "average": "Average",
    "rating": "Rating",
    "margin": "Margin",
}


def rounded(value: Fraction) -> str:
    """A half goes up, as it does on paper."""
    return number((2 * value + 1) // 2)


def halves(wins: Fraction) -> str:
    whole = int(wins)
    return number(whole) if whole == wins else f"{number(whole) if whole else ''}½"


def ahead(margin: Fraction) -> int:
    """A half goes away from zero, so that one side is as far behind as the other is ahead."""
    whole = (2 * abs(margin) + 1) // 2
    return whole if margin > 0 else -whole


def margin(record: Record) -> str:
    return signed(ahead(record.margin))


def share(record: Record) -> str:
    return f"{rounded(record.win_share * 100)}%"


def heading(ranking: Ranking) -> str:
    return _HEADINGS.get(ranking.by) or f"Best {ranking.best_of}"


def figure(standing: Standing, ranking: Ranking) -> str:
    if ranking.by == "win_share":
        return share(standing.record)
    if ranking.by == "margin":
        return margin(standing.record)
    if ranking.by == "wins":
        return halves(standing.figure)
    return rounded(standing.figure)


def won_lost(record: Record) -> str:
    """ "9–3", or "9–3–1" with a tie."""
    return "–".join(map(str, [record.won, record.lost] + [record.tied] * bool(record.tied)))


def place(standing: Standing) -> str:
    return "" if standing.rank is None else f"{standing.rank}{'=' * standing.shared}"


def why_unranked(line: Line) -> str:
    if line.standing.rank is not None:
        return ""
    return "guest" if line.player.guest else f"{counted(line.games_short, 'more game')} to qualify"


def as_json(standings: Standings) -> list[dict[str, object]]:
    return [
        {
            "rank": line.standing.rank,
            "player": line.player.name,
            "games": (record := line.standing.record).games,
            "won": record.won,
            "tied": record.tied,
            "lost": record.lost,
            "points": record.points,
            "average": round(float(record.average), 2),
        }
        for line in standings.lines
    ]


def champions(standings: Standings) -> str:
    """Empty until a season is closed."""
    names = [each.name for each in standings.champions] if standings.season and standings.season.closed else []
    if not names:
        return ""
    since = "" if set(standings.champions) == set(standings.leaders) else ". The table has changed since it closed."
    return f"{'Champions' if names[1:] else 'Champion'}: {listed(names)}{since}"


def as_message(standings: Standings) -> str:
    """For a group chat, where columns don't line up."""
    lines = [f"{standings.club.name}: {standings.title}, after {counted(len(standings.games), 'game')}"]
    lines += filter(None, [champions(standings)])
    for line in standings.lines:
        each, note = line.standing, why_unranked(line)
        figures = f"{figure(each, standings.ranking)} ({won_lost(each.record)})"
        figures += "" if standings.ranking.by == "average" else f", average {rounded(each.record.average)}"
        start = f"{place(each)}{'' if each.shared else '.'}"
        lines.append(f"– {line.player}: {figures}, {note}" if note else f"{start} {line.player}: {figures}")
    return "\n".join([*lines, standings.ranking.sentence])
