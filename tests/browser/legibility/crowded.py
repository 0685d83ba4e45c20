"""A club that is as hard to draw as any: eight players, 30-character names and a score of −12,345."""

from tests import made_up

NAMES = [
    "Bartholomew Featherstonehaughs",
    "Wilhelmina Montgomery-Williams",
    "Maximiliana Wolfeschlegelstein",
    "Hubertwolfeschlegelsteinhausen",
    "María de los Ángeles Fernández",
    "Gwendolyn Abernathy-Cunningham",
    "Christopher Oluwaseun Adeyemis",
    "Anastasia Konstantinopoulou Jr",
]
CLUB = "Thursday Afternoon Card Circle"
TABLES = {"alone": [[name] for name in NAMES], "in pairs": list(zip(NAMES[::2], NAMES[1::2], strict=True))}
TABLES["in fours"] = [NAMES[:4], NAMES[4:]]
SCORES = [4280, -12_345, 12_345, 900, 4500, 0, 2555, 6795]


def game(owner, table="alone", rounds=2, house_rules="classic"):
    """The first round is counted in full by two teams, and everything else is a total."""
    teams = TABLES[table]
    scores = SCORES[: len(teams)]
    first = [made_up.WENT_OUT, made_up.CAUGHT, *scores[2:]] if house_rules == "classic" else scores
    return made_up.play(made_up.game(owner, teams, house_rules), owner, *[first, *[scores] * rounds][:rounds])
