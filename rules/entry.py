"""Whether a new count, or a correction, may be saved."""

from rules.findings import Finding, way_of
from rules.game import Game, Result, round_findings
from rules.profile import Profile
from rules.sayings import say
from rules.scoring import books_held, breakdown, card_points, points_laid
from rules.tally import Tally
from rules.words import counted


def can_count(game: Game, result: Result, round_number: int) -> bool:
    """The open round can be counted, and any round that holds a count can be corrected."""
    return round_number >= 1 and (round_number == result.open_round or any(game.entries(round_number)))


def first_out_of_turn(game: Game, filled_in: Result) -> int | None:
    """For many counts at once, which give `filled_in`: the first round that they could not be saved in, one by one."""
    is_open = game.ended is None
    for each in filled_in.rounds:
        is_begun = any(score is not None for score in each.scores)
        if is_begun and not any(game.entries(each.number)) and not (is_open and each.counted):
            return each.number
        is_open = is_open and each.complete
    return None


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
    return Finding("left_blank", say(f"left_blank {way_of(tally)}"), "left", side)


def forgotten_cards_laid(profile: Profile, side: int, tally: Tally, *, blank: bool, opened: bool) -> Finding | None:
    """For a count with nothing on the table: the box was left `blank`, or the side was noted as having `opened`."""
    if tally.total is not None or tally.melds or points_laid(profile, tally) or not (blank or opened):
        return None
    seen = "opened" if opened else "blank"
    return Finding("laid_blank", say(f"laid_blank {seen} {way_of(tally)}"), "melded", side)


def forgotten_cut(profile: Profile, side: int, tally: Tally, noted: int) -> Finding | None:
    """An exact cut may be noted on the scoreboard after a team has begun its count."""
    cut = profile.exact_cut
    if cut is None or tally.total is not None or tally.count(cut.key) >= noted:
        return None
    message = say("cut_noted", cut=cut.name, times=counted(noted, "time"), counted=tally.count(cut.key), noted=noted)
    return Finding("cut_noted", message, "extras", side)


def cleared_cut(profile: Profile, side: int, tally: Tally, noted: int) -> Finding | None:
    """For a count that was begun before an exact cut was cleared on the scoreboard."""
    cut = profile.exact_cut
    if cut is None or tally.count(cut.key) <= noted:
        return None
    message = (
        f"{cut.name} was cleared on the scoreboard, and this count still has {tally.count(cut.key)}. "
        f"Choose {noted} under {cut.name}, unless it was cleared by mistake."
    )
    return Finding("cut_noted", message, "extras", side)


def agree(profile: Profile, saved: Tally | None, tally: Tally, round_number: int) -> bool:
    """Two people have counted one table alike, whatever the order of their piles or their way of counting."""
    if saved is None or saved.went_out != tally.went_out:
        return False
    return breakdown(profile, saved, round_number) == breakdown(profile, tally, round_number)


def keeping_cards(profile: Profile, saved: Tally | None, tally: Tally) -> Tally:
    """A correction by points keeps the cards that were saved, where they still come to its figures."""
    if saved is None or saved.total is not None or tally.total is not None or tally.melds is not None:
        return tally
    kept: dict[str, object] = {}
    if tally.melded == points_laid(profile, saved):
        if saved.melds is None:
            kept = {"melded": saved.melded}
        elif tally.books == books_held(profile, saved):
            kept = {"melded": 0, "melds": saved.melds, "books": saved.books, "other_cards": saved.other_cards}
    if tally.left == card_points(profile, saved.left):
        kept["left"] = saved.left
    return tally.model_copy(update=kept)
