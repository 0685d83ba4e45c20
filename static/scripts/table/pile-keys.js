// What each key makes of the chosen pile. A key that can do nothing with it gives nothing back.
import { inOrder, isBook, longest, rankOf } from "../rules/melds.js";
import { prices } from "./panel.js";

const book = () => prices.melds.book;

// The card that a pile is made of: its rank, or twos.
export const stockOf = (meld) => rankOf(prices, meld) ?? prices.wilds[0];
const others = (meld) => meld.filter((card) => card !== stockOf(meld));
const stockIn = (meld) => meld.length - others(meld).length;

export const bookOf = (card) => Array(book()).fill(card);
const sized = (meld, count) => [...Array(count).fill(stockOf(meld)), ...others(meld)];
const booked = (meld, size) => sized(meld, Math.max(size - others(meld).length, rankOf(prices, meld) ? 1 : 0));

function swapped(meld, out, ...into) {
  const at = meld.indexOf(out);
  return at < 0 ? undefined : [...meld.slice(0, at), ...into, ...meld.slice(at + 1)];
}

// In a book a wild takes a card's place, unless the pile's own cards were `counted` with a number key.
function withWild(meld, wild, counted) {
  if (counted || !isBook(prices, meld)) return [...meld, wild];
  if (!rankOf(prices, meld)) return swapped(meld, prices.wilds.find((each) => each !== wild), wild);
  return stockIn(meld) > 1 ? swapped(meld, stockOf(meld), wild) : undefined;
}

function withoutWild(meld, _, counted) {
  const wild = prices.wilds.find((each) => meld.includes(each));
  if (counted || !isBook(prices, meld)) return meld.length > 1 ? swapped(meld, wild) : undefined;
  return rankOf(prices, meld) && swapped(meld, wild, stockOf(meld));
}

const KEYS = {
  size: (meld, count) => sized(meld, Number(count)),
  past: (meld, count) => sized(meld, isBook(prices, meld) ? Number(count) : Math.max(count, stockIn(meld) + 1)),
  book: (meld) => booked(meld, book()),
  grow: (meld) => (longest(prices, meld) > book() ? booked(meld, Math.max(meld.length, book()) + 1) : undefined),
  wild: withWild,
  unwild: withoutWild,
};

export function pressed(key, meld, counted) {
  const made = meld && KEYS[key.dataset.pileKey](meld, key.value, counted);
  return made && made.length <= prices.most.cards ? inOrder(prices, made) : undefined;
}

export const countedAfter = (key, counted) => ({ size: true, past: true, book: false, grow: false })[key.dataset.pileKey] ?? counted;

// Whether a key of the row of sizes is the one that describes the pile.
export function describes(key, meld) {
  if (isBook(prices, meld)) return key.dataset.pileKey === (meld.length > book() ? "grow" : "book");
  return { size: stockIn(meld) === Number(key.value), past: stockIn(meld) >= key.value }[key.dataset.pileKey] ?? false;
}
