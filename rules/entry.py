"""Whether a new count, or a correction, may be saved."""

from rules.findings import Finding
from rules.game import Game, Result, round_findings
from rules.profile import Profile
from rules.tally import Tally
from rules.words import counted


def can_count(game: Game, result: Result, round_number: int) -> bool:
    """The open round can be counted, and any round that holds a count can be corrected."""
    return round_number >= 1 and (round_number == result.open_round or any(game.entries(round_number)))


def openings(game: Game, result: Result, round_number: int) -> tuple[int, ...]:
    return tuple(game.profile.opening(round_number, total) for total in result.totals_before(round_number))


def judge(game: Game, result: Result, round_number: int, side: int, tally: Tally) -> list[Finding]:
    """The findings on a side's entry and on the table that it joins. Later rounds never stand in its way."""
    proposed = game.with_tally(round_number, side, tally)
    found = round_findings(proposed, round_number, openings(game, result, round_number), newest=side)
    return [finding for finding in found if finding.side in (side, None)]


def already_said(result: Result, round_number: int, doubt: Finding) -> bool:
    """A doubt is said once: again only if its own numbers change, and never for each team of one table."""
    standing = result.rounds[round_number - 1].findings if round_number <= len(result.rounds) else ()
    if doubt.side is None:
        return any((each.side, each.code, each.about) == (None, doubt.code, doubt.about) for each in standing)
    return doubt in standing


def holds_nothing(tally: Tally) -> bool:
    """Yet whoever did not go out must be holding something."""
    return tally.total is None and not (tally.went_out or tally.left or tally.red_caught or tally.black_caught)


def forgotten_cards_left(side: int, tally: Tally) -> Finding | None:
    """For a count whose cards left were not filled in."""
    if not holds_nothing(tally):
        return None
    message = "Cards left is empty, and you didn't go out. Enter the points still in hands and feet, or 0."
    return Finding("left_blank", message, "left", side)


def forgotten_cut(profile: Profile, side: int, tally: Tally, noted: int) -> Finding | None:
    """An exact cut may be noted on the scoreboard after a team has begun its count."""
    cut = profile.exact_cut
    if cut is None or tally.total is not None or tally.count(cut.key) >= noted:
        return None
    message = (
        f"{cut.name} was noted {counted(noted, 'time')} at the deal, and this count has {tally.count(cut.key)}. "
        f"Choose {noted} under {cut.name}, unless the note was wrong."
    )
    return Finding("cut_noted", message, "extras", side)
