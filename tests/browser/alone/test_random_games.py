"""A phone that has only a price list plays whole games as the rules do."""

import json
import random
from collections import Counter
from dataclasses import replace

from rules import cards, entry, limits, scoring, seating
from rules.game import Game, Side, play
from rules.presets import PRESETS, read_profile
from rules.pricelist import for_a_whole_game
from rules.tally import Tally

GAMES, PROFILES = 1000, 125
KINDS = {"clean": "naturals", "dirty": "mixed", "wild": "wilds", "sevens": "7", "constructor": "other"}
LEFT_TO_THE_SERVER = {"odd_points", "cards_left", "too_many_cards"}
AT_LEAST = {
    **dict.fromkeys(["melds", "points", "total", "opening by round", "opening by score", "unlike minimums"], 200),
    **dict.fromkeys(["below_opening", "never_opened", "two_out", "books_short", "too_few_points", "odd_meld"], 100),
    **dict.fromkeys(["laid_blank", "left_blank", "cut_noted", "exactly the minimum"], 50),
    **dict.fromkeys(["played to a score", "played every round", "finished", "abandoned", "still open"], 50),
    **dict.fromkeys(["gap", "round past the end", "shared win"], 25),
    **{f"{sides} sides": 25 for sides in range(2, limits.SIDES + 1)},
    **dict.fromkeys(["tie broken", "tied again", "exactly the target", "exactly a band"], 10),
    "longest game": 2,
}

ON_THE_PHONE = """async (text) => {
  const [rules, findings, seating] = await Promise.all(
    ["game", "findings", "seating"].map((name) => import(`/static/scripts/rules/${name}.js`)),
  );
  const { lists, games } = JSON.parse(text);
  const said = (found) => found.map(({ code, level, about, message }) => [code, level, about, message]);
  return JSON.stringify(games.map(({ list, sides, ended, first, counts }) => {
    const [prices, players] = [lists[list], sides.map((side) => side.players)];
    let game = { sides, ended: "", rounds: [] };
    const steps = counts.map(({ round, side, tally, form }) => {
      const [before, result] = [game, rules.play(prices, game)];
      game = rules.withTally(game, round, side, tally);
      return {
        open: result.open,
        can_count: rules.canCount(before, result, round),
        minimums: rules.openings(prices, result, round),
        judged: said(findings.judge(prices, before, result, round, side, tally)),
        forgotten: said(findings.forgotten(prices, tally, form)),
        dealer: seating.dealer(players, first, round),
      };
    });
    return { steps, result: rules.play(prices, { ...game, ended }), swapped: seating.swapPartners(players) };
  }));
}"""


def random_rules(luck):
    kinds = [key for key in KINDS if luck.random() < 0.75]
    extras = [{"key": key, "name": key.title(), "points": 100, "per": "player"} for key in ("exact_cut", "valueOf")]

    def quota():
        return {key: luck.randint(0, 2) for key in kinds}

    def a_round():
        own = {"to_go_out": quota(), "going_out": luck.randint(-100, 500)} if luck.random() < 0.3 else {}
        return {"opening": luck.choice([0, 50, 90, 120, 1500]), **own}

    starts = sorted(luck.sample(range(-1000, 6000, 500), luck.choice([0, 0, 0, 1, 3, 5])))
    red_laid = luck.choice([None, 100])
    countable = kinds + ["red_laid"] * bool(red_laid)
    return read_profile(
        {
            "extends": "classic",
            "rounds": [a_round() for _ in range(luck.randint(1, 4))],
            "opening_by_score": [{"from": start, "opening": luck.randrange(0, 200, 10)} for start in starts],
            "books_count_to_open": luck.random() < 0.4,
            "play_to": luck.choice([None, None, None, 1000, 3000, 5000]),
            "tie": luck.choice(["shared", "extra_round"]),
            "cards": {rank: luck.choice([5, 10, 20, luck.randint(0, 1), luck.randint(1, 60)]) for rank in cards.RANKS},
            "melds": {
                "book_size": luck.randint(3, 8),
                "naturals": luck.choice(["twice", "more", "equal"]),
                "max_wilds": luck.choice([None, 1, 2]),
                "books_grow": luck.choice(["no", "naturals", "any"]),
            },
            "books": [
                {"key": key, "name": f"É{key}", "of": KINDS[key], "points": luck.randint(-200, 1500)} for key in kinds
            ],
            "threes": {"red_laid": red_laid, "red_caught": -luck.randint(0, 500), "black_caught": -luck.randint(0, 9)},
            "to_go_out": quota(),
            "going_out": luck.randint(0, 300),
            "extras": luck.sample(extras, luck.randint(0, 2)),
            "milestones": [{"name": "Many", "count": countable, "at_least": 3, "points": 1111}] * bool(countable),
        }
    )


def random_meld(luck, profile):
    size = luck.choice([profile.melds.book_size, luck.randint(1, profile.melds.book_size + 2)])
    wilds = luck.choice([0, 0, 1, size, luck.randint(0, size)])
    naturals = [luck.choice(["7", *cards.NATURALS])] * (size - wilds)
    return " ".join(naturals + luck.choices(cards.WILDS, k=wilds))


def random_tally(luck, profile, minimum, went_out):
    def some(keys):
        return {key: luck.randint(1, 2) for key in keys if luck.random() < 0.3}

    rest = {
        "went_out": went_out,
        "left": luck.choice([0, luck.randint(0, 300), some(cards.RANKS)]),
        "extras": some(extra.key for extra in profile.extras),
        "adjustment": {"points": luck.randint(-200, 200)} if luck.random() < 0.1 else None,
        **some(["red_caught", "black_caught"] + ["red_laid"] * (profile.threes.red_laid is not None)),
    }
    if luck.random() < 0.5:
        melded = luck.choice([0, max(minimum - 1, 0), minimum, luck.randint(1, 900), some(cards.RANKS)])
        return Tally(books=some(book.key for book in profile.books), melded=melded, **rest)
    others = some(book.key for book in profile.books if book.of == "other")
    melds = [random_meld(luck, profile) for _ in range(luck.randint(0, 4))]
    return Tally(melds=melds, books=others, other_cards=luck.choice([0, 70]) if others else 0, **rest)


def random_counts(luck, game):
    """Mostly in order, with some left out and some corrected. Bare totals in steps of 500 make ties."""
    profile, sides = game.profile, range(len(game.sides))
    bare, gaps = luck.choice([0.1, 0.1, 1]), luck.choice([0, 0, 0, 0.15])
    level_until = luck.choice([0, len(profile.rounds)])
    rounds = len(profile.rounds) + luck.choice([-1, 0, 1, 1, 2]) if profile.play_to is None else luck.randint(1, 5)
    places = [(number, side) for number in range(1, rounds + 1) for side in luck.sample(sides, len(sides))]
    places = [place for place in places if luck.random() >= gaps]
    for number, side in places + luck.sample(places, min(len(places), luck.randint(0, 1))):
        went_out = luck.random() < 0.8 / len(sides)
        if luck.random() < bare:
            total = 500 if number <= level_until else luck.choice([-500, 500, 500, 500, 1000, 1000])
            yield number, side, Tally(total=total, went_out=went_out)
        else:
            minimum = profile.opening(number, luck.randrange(-1000, 6000))
            yield number, side, random_tally(luck, profile, minimum, went_out)


def scoreless_counts():
    """Nobody reaches the target, so the game ends tied at the last round that there can be."""
    return [(number, side, Tally(total=0)) for number in range(1, limits.ROUNDS + 1) for side in range(2)]


def random_sides(luck, many):
    size = luck.choice([1, 2, 2, None])
    players = ([f"{'ABCDEFGH'[side]}{seat}" for seat in range(size or luck.randint(1, 4))] for side in range(many))
    return tuple(Side(tuple(each), luck.choice(["", "", "$& {name}"])) for each in players)


def said(findings):
    raised = [each for each in findings if each and each.code not in LEFT_TO_THE_SERVER]
    return [[each.code, each.level, each.about, each.message] for each in raised]


def step(game, first, number, side, tally, form):
    profile, result = game.profile, play(game)
    forgotten = [
        entry.forgotten_cards_laid(profile, side, tally, blank=form["laidBlank"], opened=form["opened"]),
        form["leftBlank"] and entry.forgotten_cards_left(side, tally),
        entry.forgotten_cut(profile, side, tally, form["exact_cuts"]),
    ]
    return {
        "open": result.open_round,
        "can_count": entry.can_count(game, result, number),
        "minimums": list(entry.openings(game, result, number)),
        "judged": said(entry.judge(game, result, number, side, tally)),
        "forgotten": said(forgotten),
        "dealer": seating.dealer([each.players for each in game.sides], first, number),
    }


def outcome(result):
    rounds = [
        {name: getattr(each, name) for name in ("number", "openings", "scores", "totals", "counted")}
        for each in result.rounds
    ]
    whole = {name: getattr(result, name) for name in ("totals", "finished", "leaders", "lead", "winners")}
    return json.loads(json.dumps(whole | {"rounds": rounds, "open": result.open_round, "tieBreak": result.tie_break}))


def cases_in_a_step(profile, side, tally, expected):
    yield "total" if tally.total is not None else "points" if tally.melds is None else "melds"
    yield from (code for code, *_ in expected["judged"] + expected["forgotten"])
    if 0 < scoring.points_laid(profile, tally) == expected["minimums"][side]:
        yield "exactly the minimum"
    if len(set(expected["minimums"])) > 1:
        yield "unlike minimums"


def cases_in_a_game(game, result):
    profile, by_the_rules = game.profile, result.finished and not game.ended
    starts = {band.start for band in profile.opening_by_score[1:]}
    cases = {
        f"{len(game.sides)} sides": True,
        "opening by score" if profile.opening_by_score else "opening by round": True,
        "played to a score" if profile.play_to else "played every round": by_the_rules,
        game.ended: True,
        "still open": result.open_round,
        "gap": any(not each.complete for each in result.rounds[:-1]),
        "round past the end": any(not each.counted for each in result.rounds),
        "shared win": len(result.winners) > 1,
        "tied again" if len(result.winners) > 1 else "tie broken": by_the_rules and result.tie_break,
        "exactly the target": by_the_rules and max(result.totals) == profile.play_to,
        "exactly a band": any(starts & set(each.totals) for each in result.rounds[:-1]),
        "longest game": by_the_rules and len(result.rounds) == limits.ROUNDS,
    }
    return [case for case, holds in cases.items() if holds]


def random_game(luck, profile, met, longest):
    """What the phone is given, and what the rules make of it."""
    game = Game(profile, random_sides(luck, 2 if longest else luck.choice([2] * 9 + [*range(3, limits.SIDES + 1)])))
    ended = None if longest else luck.choice([None] * 6 + ["finished", "abandoned"])
    first, counts, steps = luck.randrange(sum(len(side.players) for side in game.sides)), [], []
    for number, side, tally in scoreless_counts() if longest else random_counts(luck, game):
        form = {name: luck.random() < 0.3 for name in ("laidBlank", "leftBlank", "opened")}
        form["exact_cuts"] = luck.choice([0, 0, 1, 2])
        held = tally.as_json() | ({} if tally.melds is None else {"melds": tally.melds})
        counts.append({"round": number, "side": side, "tally": held, "form": form})
        steps.append(step(game, first, number, side, tally, form))
        met.update(cases_in_a_step(profile, side, tally, steps[-1]))
        game = game.with_tally(number, side, tally)
    result = play(game := replace(game, ended=ended))
    met.update(cases_in_a_game(game, result))
    sides = [{"players": side.players, "title": str(side)} for side in game.sides]
    swapped = seating.swap_partners([side.players for side in game.sides])
    given = {"sides": sides, "ended": ended or "", "first": first, "counts": counts}
    return given, {"steps": steps, "result": outcome(result), "swapped": swapped}


def test_a_thousand_random_games_go_the_same_way_on_the_phone_as_by_the_rules(new_phone):
    luck, met = random.Random(0), Counter()
    profiles = [*PRESETS.values(), *(random_rules(luck) for _ in range(PROFILES - len(PRESETS)))]
    endless = [
        next(at for at, each in enumerate(profiles) if each.play_to and each.tie == tie)
        for tie in ("shared", "extra_round")
    ]
    games, expected = [], []
    for number in range(GAMES):
        at = number % PROFILES
        given, by_the_rules = random_game(luck, profiles[at], met, longest=number in endless)
        games.append(given | {"list": at})
        expected.append(by_the_rules)
    assert {case: met[case] for case, least in AT_LEAST.items() if met[case] < least} == {}

    page = new_phone()
    page.goto("/")
    sent = json.dumps({"lists": [for_a_whole_game(profile) for profile in profiles], "games": games})
    for given, on_the_phone, by_the_rules in zip(
        games, json.loads(page.evaluate(ON_THE_PHONE, sent)), expected, strict=True
    ):
        for count, ours, theirs in zip(given["counts"], on_the_phone["steps"], by_the_rules["steps"], strict=True):
            assert ours == theirs, count
        assert on_the_phone == by_the_rules, given
