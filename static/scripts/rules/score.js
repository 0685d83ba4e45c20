// A tally, added up from a price list. It has a game file's keys, and each of its melds is a list of ranks.
import { add, bookMade, cardPoints, entryFor } from "./melds.js";

export const roundOf = (prices, number) => entryFor(prices.rounds, number - 1);

export function pointsOf(prices, held = 0) {
  return typeof held === "number" ? held : add(Object.entries(held).map(([rank, count]) => prices.values[rank] * count));
}

export function pointsLaid(prices, tally) {
  return tally.melds ? cardPoints(prices, tally.melds.flat()) + (tally.other_cards ?? 0) : pointsOf(prices, tally.melded);
}

// A key is the table's own word, so it may be one that every object has, such as "constructor".
export const countIn = (counts, key) => (Object.hasOwn(counts ?? {}, key) ? counts[key] : 0);

// Each kind of book in the price list, with how many the tally holds.
export function booksHeld(prices, tally) {
  const made = (tally.melds ?? []).map((meld) => bookMade(prices, meld));
  return prices.books.map((book) => ({ ...book, count: made.filter((each) => each === book).length + countIn(tally.books, book.key) }));
}

export const isByKey = (part) => part === "books" || part === "extras";

export function lines(prices, tally) {
  const count = ({ part, key }) => (isByKey(part) ? countIn(tally[part], key) : (tally[part] ?? 0));
  return [
    ...booksHeld(prices, tally).map((book) => ({ part: "books", key: book.key, each: book.points, count: book.count })),
    ...prices.prices.map((price) => ({ ...price, count: count(price) })),
  ];
}

export function milestonesReached(prices, tally) {
  const counted = lines(prices, tally).filter(({ part }) => !part.endsWith("_caught"));
  const held = (keys) => add(counted.filter(({ key }) => keys.includes(key)).map(({ count }) => count));
  return prices.milestones.filter((milestone) => held(milestone.count) >= milestone.at_least);
}

export function openingWorth(prices, tally) {
  return pointsLaid(prices, tally) + add(booksHeld(prices, tally).map((book) => book.opens * book.count));
}

export function score(prices, tally, round) {
  return (
    tally.total ??
    add([
      ...lines(prices, tally).map((line) => line.count * line.each),
      ...milestonesReached(prices, tally).map((milestone) => milestone.points),
      tally.went_out ? roundOf(prices, round).going_out : 0,
      tally.adjustment?.points ?? 0,
      pointsLaid(prices, tally),
      -pointsOf(prices, tally.left),
    ])
  );
}
