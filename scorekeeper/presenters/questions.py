"""The house-rules editor's questions, topic by topic, in the table's words."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from rules import cards, common, summary
from rules.profile import RED_LAID
from rules.words import listed, number
from scorekeeper.forms.fields import MINUS, PLUS
from scorekeeper.forms.house_rules import EACH_CARD, NOT_PLAYED, READY_MADE, RulesForm, book_noun

_BONUS = {PLUS: "Bonus", MINUS: "Penalty"}


@dataclass
class Answer:
    """A common answer, as the button that gives it."""

    label: str
    value: str
    chosen: bool
    action: str = "answer"
    """For "answer", the value is what to type in which boxes, as a query string."""


@dataclass
class Question:
    """One field. `kind` names its part of `house_rules/question.html`."""

    kind: str
    html_name: str
    label: str
    value: str
    errors: list[str]
    options: Mapping[str, str] = field(default_factory=dict)
    sign: str = ""
    hint: str = ""
    answers: list[Answer] = field(default_factory=list)

    @property
    def auto_id(self) -> str:
        return f"id_{self.html_name}"


@dataclass
class Group:
    """Questions that belong together. One with a `row` can be removed."""

    parts: list["Question | Group"]
    title: str = ""
    look: str = ""
    row: str = ""
    adds: Mapping[str, str] = field(default_factory=dict)
    when: str = ""
    """The answer that reveals it, as editor.css names it."""
    hint: str = ""
    open: bool = False
    kind: str = "group"

    def questions(self) -> Iterator[Question]:
        for part in self.parts:
            yield from part.questions() if isinstance(part, Group) else [part]

    @property
    def has_errors(self) -> bool:
        return any(question.errors for question in self.questions())

    def title_of(self, row: str) -> str:
        if self.row == row:
            return self.title
        return "".join(part.title_of(row) for part in self.parts if isinstance(part, Group))

    def faults(self, within: str = "") -> Iterator[str]:
        """Each names its box, to be read away from it."""
        within = self.title if self.look == "row" else within
        for part in self.parts:
            if isinstance(part, Group):
                yield from part.faults(within)
            elif part.errors:
                box = f"{within}, {part.label[:1].lower()}{part.label[1:]}" if within else part.label
                yield f"{box}: {part.errors[0]}"

    def names(self) -> set[str]:
        return {question.html_name for question in self.questions()}

    def sent(self, posted: Mapping[str, str]) -> dict[str, str]:
        """Its own fields of a posted form. A browser leaves out a box that is not ticked."""
        unticked = {question.html_name: "" for question in self.questions() if question.kind == "tick"}
        names = [name + part for name in self.names() for part in ("", ":sign")]
        return unticked | {name: posted[name] for name in sorted(names) if name in posted}


class Questions:
    def __init__(self, form: RulesForm) -> None:
        self.form = form

    def ask(self, kind: str, name: str, label: str, **more: Any) -> Question:
        errors = [self.form.errors[name]] if name in self.form.errors else []
        return Question(kind, name, label, self.form[name], errors, sign=self.form[f"{name}:sign"], **more)

    def points(self, name: str, label: str, **more: Any) -> Question:
        return self.ask("signed", name, label, **{"options": _BONUS} | more)

    def offer(self, name: str, label: str, values: Iterable[int], hint: str = "points", **more: Any) -> Question:
        """Common answers, beside a box for any other. A cost is typed without its minus."""
        answers = [self._answer(number(abs(value)), {name: str(abs(value))}) for value in values]
        return self.ask("offer", name, label, answers=answers if len(answers) > 1 else [], hint=hint, **more)

    def _answer(self, label: str, typed: dict[str, str]) -> Answer:
        return Answer(label, urlencode(typed), all(self.form[name] == text for name, text in typed.items()))

    def topics(self) -> dict[str, Group]:
        """Each part of a topic is a card. The empty topic is the list of the others."""
        cards_of: dict[str, list[Question | Group]] = {
            "": [self.ask("text", "name", "Name of these rules"), self.ask("text", "reason", "Why the change?")],
            "opening": self._opening(),
            "books": self._books(),
            "threes": self._threes(),
            "going-out": self._going_out(),
            "cards": self._cards(),
            "extras": [*self._extras(), *self._milestones()],
            "winning": self._winning(),
            "deal": [self._deal(), self._melds()],
            "notes": [Group([self.ask("note", "notes", "Anything else, for the rules card")])],
        }
        return {key: Group(parts) for key, parts in cards_of.items()}

    def _named(self, part: str) -> dict[str, str]:
        return {self.form[f"{row}.key"]: self.form[f"{row}.name"] or "Unnamed" for row in self.form.rows(part)}

    def _threes(self) -> list[Question | Group]:
        ways = {NOT_PLAYED: "Never laid", PLUS: "A bonus", MINUS: "A penalty"}
        laid = self.ask("number", "threes.red_laid", "Points for each one laid", hint="points")
        return [
            Group([self.offer("threes.red_caught", "A red three caught costs", common.RED_CAUGHT)]),
            Group(
                [
                    self.ask("choice", "threes.red_laid:sign", "A red three laid down", options=ways),
                    Group([laid], when="laid"),
                ]
            ),
            Group([self.offer("threes.black_caught", "A black three caught costs", common.BLACK_CAUGHT)]),
        ]

    def _going_out(self) -> list[Question | Group]:
        books = {key: book_noun(name) for key, name in self._named("books").items()}
        rows = self.form.rows("rounds")
        hint = "Leave a box empty for the usual number above."
        by_round = Group([], "It changes by round", "fold", hint=hint)
        for at, row in enumerate(rows, 1):
            quota = [self.ask("number", f"{row}.to_go_out.{key}", noun, hint="usual") for key, noun in books.items()]
            bonus = self.points(f"{row}.going_out", "Going out scores", hint="usual")
            by_round.parts.append(Group([*quota, bonus], f"Going out in round {at}", "row"))
        by_round.open = any(question.value for question in by_round.questions())
        usual = {f"to_go_out.{key}": f"number of {noun.lower()}" for key, noun in books.items()}
        overruled = [
            what
            for name, what in (usual | {"going_out": "score for going out"}).items()
            if all(self.form[f"{row}.{name}"] for row in rows)
        ]
        needed = Group(
            [self.offer(f"to_go_out.{key}", f"{noun} needed", common.BOOKS_NEEDED, "") for key, noun in books.items()],
            hint=f"Every round has its own {listed(overruled)}, so change that under “It changes by round”."
            * bool(overruled),
        )
        score = Group([self.offer("going_out", "Going out scores", common.GOING_OUT, options=_BONUS)])
        return [needed, score, by_round] if books or overruled else [score, by_round]

    def _opening(self) -> list[Question | Group]:
        rows = self.form.rows("rounds")
        ladders = [
            self._answer(_ladder(each), {f"{row}.opening": str(at) for row, at in zip(rows, each, strict=True)})
            for each in (common.ladders(len(rows)) if rows else ())
        ]
        rounds = Group(
            [self.ask("number", f"{row}.opening", f"Round {at}", hint="points") for at, row in enumerate(rows, 1)],
            look="boxes",
        )
        sides = {PLUS: "Above zero", MINUS: "Below zero"}
        bands: list[Question | Group] = [
            Group(
                [
                    self.points(f"{row}.from", "From a total of", options=sides),
                    self.ask("number", f"{row}.opening", "Open at", hint="points"),
                ],
                f"Step {at}",
                "row",
                row if at > 1 else "",
            )
            for at, row in enumerate(self.form.rows("opening_by_score"), 1)
        ]
        ways = {"round": "By round", "score": "By running score"}
        return [
            Group([self.ask("choice", "openings", "The minimum goes up", options=ways)]),
            Group([self.ask("answers", "ladder", "Points needed to open", answers=ladders), rounds], when="by-round"),
            Group(
                bands,
                when="by-score",
                adds={"opening_by_score": "Add a step"},
                hint="The first step also covers any lower total.",
            ),
            Group([self.ask("tick", "books_count_to_open", "Book bonuses count toward opening")]),
        ]

    def _cards(self) -> list[Question | Group]:
        def values(ranks: Iterable[str], when: str = "") -> Group:
            named = ((rank, cards.plural(rank).capitalize()) for rank in ranks)
            boxes = [self.ask("number", f"cards.{rank}", label, hint="points") for rank, label in named]
            return Group([*boxes], look="boxes", when=when)

        low = {top: f"4 to {top}" for top in common.LOW_CARDS} | {EACH_CARD: "Set each card"}
        label = "Which cards are worth 5? Higher ones, up to K, are worth 10."
        return [
            Group([self.ask("choice", "low_cards", label, options=low), values(cards.NATURALS[:-1], "each-card")]),
            Group([values(("A", *cards.WILDS))], "Points for aces and wilds"),
        ]

    def _kind(self, row: str, choice: Question) -> Group:
        name, costs = self.form[f"{row}.name"], self.form[f"{row}.points:sign"] == MINUS
        more = Group(
            [
                self.ask("text", f"{row}.name", "Name"),
                choice,
                self.ask("select", f"{row}.points:sign", "It is a", options=_BONUS),
            ],
            "Name and kind",
            "more" if name else "",
            open=costs,
        )
        usual = common.POINTS.get(self.form[f"{row}.key"], ())
        points = self.offer(f"{row}.points", "Points", usual)
        return Group([points, more] if name else [more, points], name or "New", "row", row)

    def _adds(self, part: str, other: str) -> dict[str, str]:
        taken = self.form.keys("books") + self.form.keys("extras")
        ready = {key: kind["name"].lower() for key, kind in READY_MADE[part].items() if key not in taken}
        return {f"{part}:{key}": f"Add {name}" for key, name in ready.items()} | {part: other}

    def _books(self) -> list[Question | Group]:
        kinds = {of: text.capitalize() for of, text in summary.BOOK_OF.items()}
        rows = self.form.rows("books")
        return [
            *(self._kind(row, self.ask("select", f"{row}.of", "Made with", options=kinds)) for row in rows),
            Group([], "More kinds of book", adds=self._adds("books", "Add another book")),
        ]

    def _extras(self) -> list[Question | Group]:
        often = {per: text.capitalize() for per, text in summary.PER.items()}
        rows, adds = self.form.rows("extras"), self._adds("extras", "Add a bonus or penalty")
        hint = "Points for something that happens in a round, such as cutting exactly the cards for the deal."
        return [
            *(self._kind(row, self.ask("select", f"{row}.per", "In a round", options=often)) for row in rows),
            Group([], adds=adds, hint="" if rows else hint),
        ]

    def _winning(self) -> list[Question | Group]:
        rows = self.form.rows("rounds")
        lengths = {"rounds": "Set rounds", "target": "To a score"}
        ties = {"shared": "Share the win", "extra_round": "Play one more round"}
        counts = [Answer(str(count), str(count), count == len(rows), "rounds") for count in common.ROUNDS]
        lines: list[Question | Group] = [
            Group([], f"Round {at}", "row", row if len(rows) > 1 else "") for at, row in enumerate(rows, 1)
        ]
        return [
            Group(
                [
                    self.ask("choice", "length", "You play", options=lengths),
                    Group([self.ask("answers", "rounds", "Rounds", answers=counts)], when="set-rounds"),
                    Group(
                        [self.offer("play_to", "Play to", common.PLAY_TO)],
                        when="to-a-score",
                        hint="The last round below repeats until a team gets there.",
                    ),
                ]
            ),
            Group([self.ask("choice", "tie", "After a tie", options=ties)]),
            Group(lines, "The rounds", adds={"rounds": "Add a round"}),
        ]

    def _milestones(self) -> list[Question | Group]:
        things = {key: book_noun(name) for key, name in self._named("books").items()}
        things |= self._named("extras") | {RED_LAID: "Red threes laid"}
        rows = [
            Group(
                [
                    self.ask("text", f"{row}.name", "Name"),
                    self.ask("caption", f"{row}.count", "It adds up"),
                    *(self.ask("tick", f"{row}.count.{key}", name) for key, name in things.items()),
                    self.ask("number", f"{row}.at_least", "Needs at least"),
                    self.points(f"{row}.points", "Scores, once a round", hint="points"),
                ],
                self.form[f"{row}.name"] or "New",
                "row",
                row,
            )
            for row in self.form.rows("milestones")
        ]
        hint = "Points for collecting enough of something in a round, such as seven red threes."
        return [*rows, Group([], adds={"milestones": "Add a milestone"}, hint=hint)]

    def _melds(self) -> Group:
        naturals = {key: text.capitalize() for key, text in summary.NATURALS.items()}
        growth = {"no": "No more cards", "naturals": "Naturals", "any": "Naturals and wilds"}
        return Group(
            [
                self.ask("number", "melds.book_size", "Cards in a book"),
                self.ask("choice", "melds.naturals", "A meld with wilds needs", options=naturals),
                self.ask("number", "melds.max_wilds", "Most wilds in a meld", hint="no limit"),
                self.ask("choice", "melds.books_grow", "A finished book can take", options=growth),
            ],
            "Melds",
        )

    def _deal(self) -> Group:
        rows = self.form.rows("deal.piles")
        piles: list[Question | Group] = [
            Group([self.offer(row, "Cards", common.PILE, "")], f"Pile {at}", "row", row if len(rows) > 1 else "")
            for at, row in enumerate(rows, 1)
        ]
        ways = {"fixed": "This many", "plus": "One a player, plus this many", "less": "One a player, less this many"}
        decks = [self._answer(str(count), {"deal.decks": str(count), "decks": "fixed"}) for count in common.DECKS]
        return Group(
            [
                self.ask("offer", "deal.decks", "Decks", answers=decks),
                self.ask("select", "decks", "That means", options=ways),
                Group(
                    piles,
                    adds={"deal.piles": "Add a pile"},
                    hint="The piles dealt to each player: the hand first, the foot last.",
                ),
                self.offer(
                    "deal.discards_taken", "Cards taken from the discard pile", common.DISCARDS_TAKEN, "not set"
                ),
            ],
            "The deal",
        )


def _ladder(openings: tuple[int, ...]) -> str:
    if len(set(openings)) == 1:
        return f"Always {number(openings[0])}"
    return "/".join(map(number, openings[:4])) + "…" * (len(openings) > 4)
