// A meld, which is a list of ranks, looked up in a price list from rules/pricelist.py.
import { filled } from "./words.js";

export const add = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
export const entryFor = (list, at) => list[Math.min(at, list.length - 1)];

export function countsOf(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export const rankOf = (prices, meld) => meld.find((card) => !prices.wilds.includes(card));
export const wildsIn = (prices, meld) => meld.filter((card) => prices.wilds.includes(card)).length;
export const isBook = (prices, meld) => meld.length >= prices.melds.book;
export const cardPoints = (prices, cards) => add(cards.map((card) => prices.values[card]));
export const longest = (prices, meld) => prices.melds[rankOf(prices, meld) ? "longest" : "longest_wild"] ?? prices.most.cards;

export function inOrder(prices, meld) {
  const ranks = [...prices.naturals, ...prices.wilds];
  return [...meld].sort((a, b) => ranks.indexOf(a) - ranks.indexOf(b));
}

export function bookMade(prices, meld) {
  const rank = rankOf(prices, meld);
  const of = rank && wildsIn(prices, meld) ? "mixed" : (rank ?? "wilds");
  return isBook(prices, meld) ? prices.books.find((book) => book.key === prices.melds.make[of]) : undefined;
}

export const pilePoints = (prices, meld) => cardPoints(prices, meld) + (bookMade(prices, meld)?.points ?? 0);

export function cardsInWords(prices, meld) {
  return [...countsOf(meld)].map(([rank, count]) => (count > 1 ? `${count} ${prices.names[rank][1]}` : prices.names[rank][0])).join(", ");
}

export function inWords(prices, meld) {
  const kind = bookMade(prices, meld)?.name ?? prices.says[isBook(prices, meld) ? "unpriced" : "unfinished"];
  return filled(prices.says.pile, { kind, cards: cardsInWords(prices, meld) });
}

function faultOf(prices, meld) {
  const { says, melds } = prices;
  const [size, wilds] = [meld.length, wildsIn(prices, meld)];
  const [most, allowed] = entryFor(melds.most_wilds, size);
  const [, sentence] =
    [
      [wilds === size && !melds.make.wilds, says.no_wild_melds],
      [size < melds.shortest, says.too_short],
      [size > (melds.longest ?? size), says.too_long],
      [wilds === size && size > (melds.longest_wild ?? size), says.too_long_for_wilds],
      [wilds < size && wilds > most, says.too_wild],
    ].find(([holds]) => holds) ?? [];
  return sentence && filled(sentence, { size, wilds, allowed, book: melds.book, least: melds.shortest, more: melds.shortest - size });
}

// A sentence, or null, for each meld.
export function faults(prices, melds) {
  const unfinished = new Set();
  return melds.map((meld) => {
    const fault = faultOf(prices, meld);
    if (fault || isBook(prices, meld)) return fault ?? null;
    const ranks = prices.names[rankOf(prices, meld) ?? "wilds"][1];
    if (unfinished.has(ranks)) return filled(prices.says.second, { ranks });
    unfinished.add(ranks);
    return null;
  });
}
