"""The rules card: figures and cards to glance at, and then the sentences."""

from dataclasses import dataclass, replace

from rules import cards, glance
from rules.profile import Book, Profile
from rules.summary import BOOK_OF, Section, summary
from rules.words import number, signed
from scorekeeper.forms.melds import BLACK_THREE, RED_THREE
from scorekeeper.presenters.piles import FACES, HEART, SPADE, STAR, Face

# As on the table, a clean book shows a red card and a dirty one a black card.
_TOP_CARDS = {
    "naturals": Face("K", HEART, "red"),
    "mixed": Face("K", SPADE),
    "wilds": FACES["2"],
    "other": Face(STAR),
}
# The most lines that one sheet of paper holds in each size of type.
_FITS = {"roomy": 69, "full": 86, "crowded": 130}
_LETTERS_IN_A_LINE, _LETTERS_BESIDE_A_FIGURE = 40, 26


@dataclass(frozen=True)
class Figure:
    value: str
    label: str = ""
    note: str = ""
    faces: tuple[Face, ...] = ()


@dataclass(frozen=True)
class Topic:
    section: Section
    figures: list[Figure]
    """What the section's first sentences say, for the eye. A screen reader is given the sentences."""
    caption: str = ""

    @property
    def spoken(self) -> list[str]:
        return self.section.sentences[: self.section.of_figures] if self.figures else []

    @property
    def sentences(self) -> list[str]:
        return self.section.sentences[len(self.spoken) :]

    @property
    def lines(self) -> int:
        """Roughly, on paper."""
        sentences = sum(1 + len(each) // _LETTERS_IN_A_LINE for each in self.sentences)
        figures = sum(1 + len(each.label + each.note) // _LETTERS_BESIDE_A_FIGURE for each in self.figures)
        taller = sum(bool(each.faces or each.note) for each in self.figures)
        return 2 + sentences + figures + taller // 2


@dataclass(frozen=True)
class Card:
    topics: list[Topic]

    @property
    def fit(self) -> str:
        lines = sum(topic.lines for topic in self.topics)
        return next((fit for fit, most in _FITS.items() if lines <= most), "packed")


def of(profile: Profile) -> Card:
    quotas = [Figure(signed(points), when, books) for when, (books, points) in glance.going_out(profile)]
    figures = {
        "opening": [Figure(number(minimum), when) for when, minimum in glance.openings(profile)],
        "books": [Figure(number(book.points), book.name, BOOK_OF[book.of], (_top(book),)) for book in profile.books],
        "cards": [
            Figure(number(group.value), faces=tuple(FACES[rank] for rank in group.ranks))
            for group in cards.groups(profile.cards)
        ],
        "threes": _threes(profile),
        "going-out": quotas if len(quotas) > 1 else [],
    }
    sections = {section.key: section for section in summary(profile)}
    captions = {"opening": "By a team's total before the round"} if len(profile.opening_by_score) > 1 else {}
    order = [key for key in (figures | sections) if key in sections]
    return Card([Topic(sections[key], figures.get(key, []), captions.get(key, "")) for key in order])


def _top(book: Book) -> Face:
    return _TOP_CARDS.get(book.of) or replace(_TOP_CARDS["naturals"], index=book.of)


def _threes(profile: Profile) -> list[Figure]:
    threes, red, black = profile.threes, (FACES[RED_THREE],), (FACES[BLACK_THREE],)
    return [
        Figure("Never" if threes.red_laid is None else signed(threes.red_laid), "Red", "laid", red),
        Figure(number(threes.red_caught), "Red", "caught", red),
        Figure(number(threes.black_caught), "Black", "caught", black),
    ]
