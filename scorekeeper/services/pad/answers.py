"""Answering the question that a phone's change raised."""

from django.db import transaction

from scorekeeper.events.arrivals import Answer, Answered
from scorekeeper.events.counts import Snapshot
from scorekeeper.events.games import DetailsChanged
from scorekeeper.events.slips import SlipTyped, has_a_slip
from scorekeeper.failure import Refused
from scorekeeper.models import Arrival, Game, Player
from scorekeeper.models.keys import name_key
from scorekeeper.queries import events, loading
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.pad import arrivals, changes, people, placing, whole_games
from scorekeeper.services.pad.changes import Count, Start
from scorekeeper.services.pad.weighing import weigh
from scorekeeper.services.writes import Sender, Write, lock_club, lock_game, must_not_be_deleted

SAME_GAME, ANOTHER_GAME, LEAVE_OUT = "same", "another", "leave out"
# Nobody wants to be asked these again for each of a game's counts.
_ONCE_FOR_ALL = ("rules", "ended")
_CHANGED = "The game changed while you were looking, so nothing was done. Here is how it stands."
_NOT_OFFERED = "Choose one of the answers."


@transaction.atomic
def answer(*, game: Game, key: str, question: str, said: str, revision: int, by: Sender) -> None:
    """`question` is the code of the one that the person saw, at that `revision`. Raises Refused."""
    lock_club(by.club)
    loaded = lock_game(game)
    write = Write(by, Answered, key, question, said)
    if write.already_made():
        return
    must_not_be_deleted(loaded.game)
    if (row := loaded.game.arrivals.filter(key=key, held=True).first()) is None:
        raise Refused("That question has been answered already.")
    change = changes.of(row)
    if isinstance(change, Start):
        event = _of_a_game(row, loaded, said)
    elif isinstance(change, Count) and arrivals.game_known_as(by.club, row.sent_as):
        if question in whole_games.QUESTIONS:
            _of_all_its_rounds(row, loaded, question, said, revision, write)
            return
        if question == "teams":
            _of_a_team(row, loaded, change, said, revision, write)
            return
        event = _of_a_count(row, loaded, change, question, said, revision)
    else:
        raise Refused(_CHANGED)
    row.save()
    write.record(event, loaded.game)
    arrivals.settle(sent_as=row.sent_as, by=by)


def maybe_listed_twice(game: Game, key: str) -> list[Player]:
    """After the answer that a phone's game is this one."""
    row = game.arrivals.filter(key=key, answers__same=game.id).first()
    start = changes.of(row) if row else None
    if not isinstance(start, Start):
        return []
    keys = [name_key(name) for name in people.strangers(loading.load(game), start)]
    return list(game.club.players.filter(key__in=keys).order_by("key"))


def _of_a_game(row: Arrival, loaded: LoadedGame, said: str) -> Answered:
    if said not in (SAME_GAME, ANOTHER_GAME):
        raise Refused(_NOT_OFFERED)
    game, same = loaded.game, said == SAME_GAME
    if same and game.totals_only and not has_a_slip(game):
        # It has no rounds to set the counts beside, and the first would stand against a whole game's total.
        game.arrivals.filter(sent_as=row.sent_as, held=True, change__kind="count").update(held=False)
    elif same:
        _give_sides(row, loaded)
    row.answers |= {"same": game.id} if same else {"others": [*row.answers.get("others", ()), game.id]}
    return Answered(after=Answer(sender=row.who, said="same game" if same else "another game"))


def _give_sides(start: Arrival, loaded: LoadedGame) -> None:
    """To the team whose guest the club has under another name, so that nobody is asked whose its counts are."""
    rows = list(loaded.game.arrivals.filter(sent_as=start.sent_as, held=True, change__kind="count"))
    counts = [Count.model_validate(row.change) for row in rows]
    for row, count, side in zip(rows, counts, people.sides_of(loaded, counts), strict=True):
        if side != people.side_of(loaded, count):
            row.answers["teams"] = side
            row.save(update_fields=["answers"])


def _of_a_count(row: Arrival, loaded: LoadedGame, count: Count, question: str, said: str, revision: int) -> Answered:
    if weigh(loaded, count, row.answers).question != question:
        raise Refused(_CHANGED)
    choices: dict[str, object] = {"add": revision}
    if question == "two out":
        choices = {"ours": "ours", "theirs": "theirs"}
    if said == LEAVE_OUT:
        row.held = False
    elif said not in choices:
        raise Refused(_NOT_OFFERED)
    else:
        row.answers[question] = choices[said]
    if question in _ONCE_FOR_ALL and row.held:
        for other in loaded.game.arrivals.filter(held=True, sent_as=row.sent_as).exclude(pk=row.pk):
            other.answers[question] = revision
            other.save()
    return _told(row, count)


def _held_with(row: Arrival, loaded: LoadedGame) -> list[whole_games.Held]:
    return whole_games.held_on(loaded, list(loaded.game.arrivals.filter(held=True, sent_as=row.sent_as).order_by("id")))


def _of_a_team(row: Arrival, loaded: LoadedGame, count: Count, said: str, revision: int, write: Write) -> None:
    theirs = {each: sent for each, sent, _ in whole_games.of_one_team(_held_with(row, loaded), count)}
    if row not in theirs or events.made_since(loaded.game, DetailsChanged.kind, revision).exists():
        raise Refused(_CHANGED)
    sides = {str(side + 1): side for side in range(len(loaded.sides))}
    if said != LEAVE_OUT and said not in sides:
        raise Refused(_NOT_OFFERED)
    for each, sent in theirs.items():
        if said == LEAVE_OUT:
            each.held = False
        else:
            each.answers["teams"] = sides[said]
        each.save()
        write.record(_told(each, sent), loaded.game)
    placing.place(loaded, row)
    arrivals.settle(sent_as=row.sent_as, by=write.by)


def _of_all_its_rounds(row: Arrival, loaded: LoadedGame, question: str, said: str, revision: int, write: Write) -> None:
    game, by, sent_as = loaded.game, write.by, row.sent_as
    held = _held_with(row, loaded)
    asked = next(weighed for each, _, weighed in held if each == row)
    changed = any(events.made_since(game, kind, revision).exists() for kind in (SlipTyped.kind, DetailsChanged.kind))
    too_soon = question == "slip" and any(weighed.question in whole_games.WHOSE for _, _, weighed in held)
    if changed or too_soon or asked.question != question:
        raise Refused(_CHANGED)
    alike = whole_games.alike(held, asked)
    if said == ANOTHER_GAME and asked.earlier:
        write.record(Answered(after=Answer(sender=row.who, said="another game")), game)
        whole_games.keep_apart(game, asked.earlier, [each for each, _, _ in alike], by)
    elif said == SAME_GAME:
        write.record(Answered(after=Answer(sender=row.who, said="same game")), game)
        for each, _, _ in alike:
            each.answers[question] = revision
            each.save()
        if question == "slip":
            arrivals.lift_the_slip(loaded, by)
        else:
            placing.place(loaded, alike[0][0])
    elif said == LEAVE_OUT:
        for each, count, _ in alike:
            each.held = False
            each.save()
            write.record(_told(each, count), game)
    else:
        raise Refused(_NOT_OFFERED)
    arrivals.settle(sent_as=sent_as, by=by)


def _told(row: Arrival, count: Count) -> Answered:
    sent = Snapshot(counts=count.tally, score=count.score, doubts=())
    return Answered(
        round=count.round, after=Answer(sender=row.who, said="add" if row.held else "leave out", count=sent)
    )
