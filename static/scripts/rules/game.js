// A whole game, from a price list: its scores in order, each side's minimum, when it ends and who won.
// A game has `sides`, `ended`, and `rounds`, each a list with a tally or null for every side.
import { roundOf, score } from "./score.js";

export const entriesOf = (game, round) => game.rounds[round - 1] ?? game.sides.map(() => null);

export function withTally(game, round, side, tally) {
  const rounds = Array.from({ length: Math.max(round, game.rounds.length) }, (_, at) => [...entriesOf(game, at + 1)]);
  rounds[round - 1][side] = tally;
  return { ...game, rounds };
}

export function minimum(prices, round, total) {
  if (!prices.bands.length) return roundOf(prices, round).opening;
  return (prices.bands.findLast((band) => band.from <= total) ?? prices.bands[0]).opening;
}

const leadersOf = (totals) => [...totals.keys()].filter((side) => totals[side] === Math.max(...totals));

function endsAfter({ end, rounds, limits }, round, totals) {
  return end.play_to === null ? round === rounds.length : Math.max(...totals) >= end.play_to || round === limits.rounds;
}

// As `play` in rules/game.py.
export function play(prices, game) {
  let totals = game.sides.map(() => 0);
  let [last, waiting, tieBreak] = [null, null, null];
  const rounds = game.rounds.map((entries, at) => {
    const number = at + 1;
    if (entries.includes(null) && last === null) {
      if (game.ended) last = at;
      waiting ??= number;
    }
    const openings = totals.map((total) => minimum(prices, number, total));
    const scores = entries.map((tally) => tally && score(prices, tally, number));
    const counted = last === null;
    if (counted) totals = totals.map((total, side) => total + (scores[side] ?? 0));
    if (counted && !waiting && (number === tieBreak || endsAfter(prices, number, totals))) {
      if (leadersOf(totals).length > 1 && prices.end.extra_round && !tieBreak && number < prices.limits.rounds) tieBreak = number + 1;
      else last = number;
    }
    return { number, openings, scores, totals, counted };
  });
  const over = last !== null || Boolean(game.ended);
  const [finished, leaders, [first, second]] = [over && game.ended !== "abandoned", leadersOf(totals), [...totals].sort((a, b) => b - a)];
  return { rounds, totals, finished, leaders, lead: first - second, winners: finished ? leaders : [], open: over ? null : (waiting ?? rounds.length + 1), tieBreak };
}

export function openings(prices, result, round) {
  const before = result.rounds.slice(0, round - 1).at(-1)?.totals ?? result.totals.map(() => 0);
  return before.map((total) => minimum(prices, round, total));
}

export const canCount = (game, result, round) => round === result.open || entriesOf(game, round).some(Boolean);
