"""The scripts, given only a price list, agree with the rules."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from rules import findings, melds, opening, scoring
from rules.pricelist import price_list
from tests.rules.strategies import laid_tallies, profiles, seeded, tallies

ON_THE_PHONE = """async (text) => {
  const [melds, opening, score] = await Promise.all(
    ["melds", "opening", "score"].map((name) => import(`/static/scripts/rules/${name}.js`)),
  );
  return JSON.parse(text).map(({ prices, tally, round, needed }) => ({
    score: score.score(prices, tally, round),
    worth: score.openingWorth(prices, tally),
    piles: (tally.melds ?? []).map((meld) => [melds.inWords(prices, meld), melds.pilePoints(prices, meld)]),
    faults: melds.faults(prices, tally.melds ?? []),
    opens: opening.check(prices, tally.melds ?? [], needed).opens,
    near: opening.oneCardAway(prices, tally.melds ?? [], needed),
  }));
}"""


def by_the_rules(profile, tally, round_number, needed):
    laid = tally.melds or ()
    return {
        "score": scoring.score(profile, tally, round_number),
        "worth": findings.opening_worth(profile, tally),
        "piles": [[melds.in_words(profile, meld), melds.pile_points(profile, meld)] for meld in laid],
        "faults": melds.faults(profile, laid),
        "opens": opening.check(profile, laid, needed).opens,
        "near": opening.one_card_away(profile, laid, needed),
    }


def test_random_tallies_under_random_rules_score_the_same_both_ways(phone):
    sent, expected = [], []

    @settings(seeded, max_examples=100)
    @given(profiles(), st.data())
    def gather(profile, data):
        for tally in (data.draw(tallies(profile)), data.draw(laid_tallies(profile))):
            round_number, needed = data.draw(st.integers(1, 8)), data.draw(st.sampled_from([0, 50, 150]))
            held = tally.as_json() | ({} if tally.melds is None else {"melds": tally.melds})
            sent.append({"prices": price_list(profile), "tally": held, "round": round_number, "needed": needed})
            expected.append(by_the_rules(profile, tally, round_number, needed))

    gather()
    assert phone.evaluate(ON_THE_PHONE, json.dumps(sent)) == expected
