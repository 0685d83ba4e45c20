// What a phone refuses or doubts in a count, in the sentences of rules/sayings.py. The server raises the other doubts.
import { entriesOf, openings } from "./game.js";
import { add, cardsInWords, faults } from "./melds.js";
import { booksHeld, countIn, openingWorth, pointsLaid, roundOf } from "./score.js";
import { counted, countedBooks, filled, written } from "./words.js";

const wayOf = (tally) => (tally.melds ? "melds" : "points");
const said = (prices, level, about, saying, blanks) => ({ code: saying.split(" ")[0], level, about, message: filled(prices.sayings[saying], blanks) });

export function booksInWords(prices, countOf) {
  return prices.books.filter((book) => countOf(book) > 0).map((book) => countedBooks(countOf(book), book)).join(", ");
}

function unopened(prices, tally, round, minimum) {
  const [worth, books] = [openingWorth(prices, tally), add(booksHeld(prices, tally).map(({ count }) => count))];
  if (pointsLaid(prices, tally)) {
    return worth < minimum && said(prices, "error", "melded", `below_opening ${wayOf(tally)}`, { round, minimum: written(minimum), worth: written(worth) });
  }
  if (!(books || tally.went_out) || (minimum === 0 && Object.values(prices.values).includes(0))) return null;
  const way = tally.melds && Object.keys(tally.books ?? {}).length ? "both" : wayOf(tally);
  return said(prices, "error", "melded", `never_opened ${books ? "books" : "out"} ${way}`, { books: counted(books, "book") });
}

function booksShort(prices, tally, round) {
  const needed = (book) => countIn(roundOf(prices, round).quota, book.key);
  const held = booksHeld(prices, tally);
  const short = booksInWords(prices, (book) => needed(book) - held.find(({ key }) => key === book.key).count);
  return tally.went_out && short && said(prices, "doubt", "went_out", "books_short", { quota: booksInWords(prices, needed), short });
}

function tooFewPoints(prices, tally) {
  const [laid, books] = [pointsLaid(prices, tally), Object.entries(tally.books ?? {})];
  const least = add(books.map(([key, count]) => countIn(prices.cheapest, key) * count));
  const blanks = { books: counted(add(books.map(([, count]) => count)), "book"), least: written(least), laid: written(laid) };
  return !tally.melds && laid > 0 && laid < least && said(prices, "doubt", "melded", "too_few_points", blanks);
}

function oddMelds(prices, { melds = [] }) {
  return faults(prices, melds).map((cause, at) => {
    const cards = cause && cardsInWords(prices, melds[at]);
    return cause && { code: "odd_meld", level: "doubt", about: "melded", message: `${cards[0].toUpperCase()}${cards.slice(1)}: ${cause}` };
  });
}

export function judge(prices, game, result, round, side, tally) {
  const minimum = openings(prices, result, round)[side];
  const own = "total" in tally ? [] : [unopened(prices, tally, round, minimum), booksShort(prices, tally, round), tooFewPoints(prices, tally), ...oddMelds(prices, tally)];
  const other = game.sides.find((_, at) => at !== side && entriesOf(game, round)[at]?.went_out);
  const who = game.sides.some(({ players }) => players.length > 1) ? "team" : "player";
  return [...own, tally.went_out && other && said(prices, "error", "went_out", `two_out ${who}`, { name: other.title, round })].filter(Boolean);
}

// Doubts that come from the form's empty boxes, and from what was noted of the round.
export function forgotten(prices, tally, { laidBlank, leftBlank, opened, exact_cuts: noted = 0 }) {
  if ("total" in tally) return [];
  const nothingLaid = !tally.melds?.length && !pointsLaid(prices, tally);
  const left = typeof tally.left === "object" ? add(Object.values(tally.left)) : tally.left;
  const nothingHeld = !(tally.went_out || left || tally.red_caught || tally.black_caught);
  const cuts = prices.cut ? countIn(tally.extras, prices.cut.key) : noted;
  return [
    nothingLaid && (laidBlank || opened) && said(prices, "doubt", "melded", `laid_blank ${opened ? "opened" : "blank"} ${wayOf(tally)}`),
    nothingHeld && leftBlank && said(prices, "doubt", "left", `left_blank ${wayOf(tally)}`),
    cuts < noted && said(prices, "doubt", "extras", "cut_noted", { cut: prices.cut.name, times: counted(noted, "time"), counted: cuts, noted }),
  ].filter(Boolean);
}
