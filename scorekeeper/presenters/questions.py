"""The house-rules editor's questions, in the table's words, the commonest differences first."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from rules import cards, summary
from rules.profile import RED_LAID
from rules.words import listed
from scorekeeper.forms.fields import MINUS, PLUS
from scorekeeper.forms.house_rules import EACH_CARD, LOW_CARDS, NOT_PLAYED, READY_MADE, RulesForm

_BONUS = {PLUS: "Bonus", MINUS: "Penalty"}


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
    """The answer that reveals it, as "name=value"."""
    hint: str = ""
    kind: str = "group"

    def questions(self) -> Iterator[Question]:
        for part in self.parts:
            yield from part.questions() if isinstance(part, Group) else [part]

    @property
    def has_errors(self) -> bool:
        return any(question.errors for question in self.questions())

    @property
    def removal(self) -> str:
        return "We don't play that" if self.row.startswith(("books", "extras", "milestones")) else "Remove"

    @property
    def is_filled(self) -> bool:
        return any(question.value for question in self.questions())


class Questions:
    def __init__(self, form: RulesForm) -> None:
        self.form = form

    def ask(self, kind: str, name: str, label: str, **more: Any) -> Question:
        errors = [self.form.errors[name]] if name in self.form.errors else []
        return Question(kind, name, label, self.form[name], errors, sign=self.form[f"{name}:sign"], **more)

    def points(self, name: str, label: str, **more: Any) -> Question:
        return self.ask("signed", name, label, **{"options": _BONUS} | more)

    def sections(self) -> dict[str, Group]:
        return {
            "name": Group([self.ask("text", "name", "Name of these rules")]),
            "threes": self._threes(),
            "going-out": self._going_out(),
            "opening": self._opening(),
            "cards": self._cards(),
            "books": self._books(),
            "extras": self._extras(),
            "winning": self._winning(),
            "milestones": self._milestones(),
            "melds": self._melds(),
            "deal": self._deal(),
            "notes": Group([self.ask("note", "notes", "Anything else, for the rules card")], "Notes"),
        }

    def _named(self, part: str) -> dict[str, str]:
        return {self.form[f"{row}.key"]: self.form[f"{row}.name"] or "Unnamed" for row in self.form.rows(part)}

    def _threes(self) -> Group:
        laid = _BONUS | {NOT_PLAYED: "We don't play that"}
        return Group(
            [
                self.ask("number", "threes.red_caught", "A red three caught costs"),
                self.points("threes.red_laid", "A red three laid down", options=laid),
                self.ask("number", "threes.black_caught", "A black three caught costs"),
            ],
            "Threes",
        )

    def _going_out(self) -> Group:
        books = self._named("books")
        by_round: list[Question | Group] = [
            Group(
                [
                    *(
                        self.ask("number", f"{row}.to_go_out.{key}", f"{name} books", hint="usual")
                        for key, name in books.items()
                    ),
                    *([] if books else [self.ask("hidden", f"{row}.no_books", "")]),
                    self.points(f"{row}.going_out", "Going out scores", hint="usual"),
                ],
                f"Going out in round {at}",
                "row",
            )
            for at, row in enumerate(self.form.rows("rounds"), 1)
        ]
        usual = {f"to_go_out.{key}": f"number of {name.lower()} books" for key, name in books.items()}
        overruled = [
            what
            for name, what in (usual | {"going_out": "score for going out"}).items()
            if all(self.form[f"{row}.{name}"] for row in self.form.rows("rounds"))
        ]
        return Group(
            [
                *(self.ask("count", f"to_go_out.{key}", f"{name} books needed") for key, name in books.items()),
                self.points("going_out", "Going out scores"),
                Group(by_round, "It changes by round", "fold", hint="Leave a box empty for the usual number above."),
            ],
            "Going out",
            hint=f"Every round has its own {listed(overruled)}, so change that under “It changes by round”."
            * bool(overruled),
        )

    def _opening(self) -> Group:
        rounds: list[Question | Group] = [
            self.ask("number", f"{row}.opening", f"Round {at} opens at")
            for at, row in enumerate(self.form.rows("rounds"), 1)
        ]
        sides = {PLUS: "Above zero", MINUS: "Below zero"}
        bands: list[Question | Group] = [
            Group(
                [
                    self.points(f"{row}.from", "From a total of", options=sides),
                    self.ask("number", f"{row}.opening", "Open at"),
                ],
                f"Step {at}",
                "row",
                row if at > 1 else "",
            )
            for at, row in enumerate(self.form.rows("opening_by_score"), 1)
        ]
        ways = {"round": "By round", "score": "By running score"}
        return Group(
            [
                self.ask("choice", "openings", "The minimum goes up", options=ways),
                Group(rounds, when="openings=round"),
                Group(
                    bands,
                    when="openings=score",
                    adds={"opening_by_score": "Add a step"},
                    hint="The first step also covers any lower total.",
                ),
                self.ask("tick", "books_count_to_open", "Book bonuses count toward opening"),
            ],
            "Opening",
        )

    def _cards(self) -> Group:
        def value(rank: str) -> Question | Group:
            return self.ask("number", f"cards.{rank}", cards.plural(rank).capitalize())

        low = {top: f"4 to {top}" for top in LOW_CARDS} | {EACH_CARD: "Set each card"}
        return Group(
            [
                self.ask(
                    "choice", "low_cards", "Which cards are worth 5? Higher ones, up to K, are worth 10.", options=low
                ),
                Group(list(map(value, cards.NATURALS[:-1])), when=f"low_cards={EACH_CARD}"),
                *map(value, ("A", *cards.WILDS)),
            ],
            "Card values",
        )

    def _kinds(self, part: str, title: str, choice: str, label: str, options: Mapping[str, str], other: str) -> Group:
        rows: list[Question | Group] = [
            Group(
                [
                    self.ask("hidden", f"{row}.key", ""),
                    self.points(f"{row}.points", "Each scores"),
                    Group(
                        [
                            self.ask("text", f"{row}.name", "Name"),
                            self.ask("select", f"{row}.{choice}", label, options=options),
                        ],
                        "Name and kind",
                        "more" if self.form[f"{row}.name"] else "",
                    ),
                ],
                self.form[f"{row}.name"] or "New",
                "row",
                row,
            )
            for row in self.form.rows(part)
        ]
        taken = self.form.keys("books") + self.form.keys("extras")
        ready = {
            f"{part}:{key}": f"Add {kind.name.lower()}" for key, kind in READY_MADE[part].items() if key not in taken
        }
        return Group(rows, title, adds=ready | {part: other})

    def _books(self) -> Group:
        kinds = {of: text.capitalize() for of, text in summary.BOOK_OF.items()}
        return self._kinds("books", "Books", "of", "Made with", kinds, "Add another book")

    def _extras(self) -> Group:
        often = {per: text.capitalize() for per, text in summary.PER.items()}
        return self._kinds("extras", "Extra bonuses and penalties", "per", "In a round", often, "Add another extra")

    def _winning(self) -> Group:
        rows = self.form.rows("rounds")
        lengths = {"rounds": "A set number of rounds", "target": "To a score"}
        rounds: list[Question | Group] = [
            Group([], f"Round {at}", "line", row if len(rows) > 1 else "") for at, row in enumerate(rows, 1)
        ]
        return Group(
            [
                self.ask("choice", "length", "You play", options=lengths),
                Group(
                    [self.ask("number", "play_to", "Play to")],
                    when="length=target",
                    hint="The last round below repeats until a team gets there.",
                ),
                Group(rounds, adds={"rounds": "Add a round"}),
                self.ask(
                    "choice",
                    "tie",
                    "After a tie",
                    options={"shared": "Share the win", "extra_round": "Play one more round"},
                ),
            ],
            "Length of a game",
        )

    def _milestones(self) -> Group:
        things = {key: f"{name} books" for key, name in self._named("books").items()}
        things |= self._named("extras") | {RED_LAID: "Red threes laid"}
        rows: list[Question | Group] = [
            Group(
                [
                    self.ask("text", f"{row}.name", "Name"),
                    self.ask("caption", f"{row}.count", "It adds up"),
                    *(self.ask("tick", f"{row}.count.{key}", name) for key, name in things.items()),
                    self.ask("number", f"{row}.at_least", "Needs at least"),
                    self.points(f"{row}.points", "Scores, once a round"),
                ],
                self.form[f"{row}.name"] or "New",
                "row",
                row,
            )
            for row in self.form.rows("milestones")
        ]
        hint = "Points for collecting enough of something in a round, such as seven red threes."
        return Group(rows, "Milestones", adds={"milestones": "Add a milestone"}, hint=hint)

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
            Group([self.ask("number", row, "Cards")], f"Pile {at}", "row", row if len(rows) > 1 else "")
            for at, row in enumerate(rows, 1)
        ]
        decks = {"fixed": "This many", "plus": "One a player, plus this many", "less": "One a player, less this many"}
        return Group(
            [
                self.ask("number", "deal.decks", "Decks"),
                self.ask("select", "decks", "That means", options=decks),
                Group(
                    piles,
                    adds={"deal.piles": "Add a pile"},
                    hint="The piles dealt to each player: the hand first, the foot last.",
                ),
                self.ask("number", "deal.discards_taken", "Cards taken from the discard pile", hint="not set"),
            ],
            "The deal",
        )
