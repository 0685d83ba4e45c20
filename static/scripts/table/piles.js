// The first step of counting by melds: the piles on the table.
import { tell } from "../blanks.js";
import { add, faults, inWords, pilePoints } from "../rules/melds.js";
import { booksHeld, countIn, openingWorth, pointsLaid, roundOf, score } from "../rules/score.js";
import { countedBooks, signed, written } from "../rules/words.js";
import { copyOf, onPress, pileOf, reveal, turn } from "./faces.js";
import { all, byMelds, field, meldsOf, onRedraw, panels, prices, round, set, tallyOf } from "./panel.js";
import { bookOf, countedAfter, describes, pressed, stockOf } from "./pile-keys.js";

// For each panel, the chosen pile, whether a number key counted it, and what Undo goes back through.
const states = new WeakMap();
const begin = (panel) => states.set(panel, { chosen: meldsOf(panel).length - 1, counted: false, past: [] });
const partOf = (panel) => panel.querySelector("[data-table]");

function lay(panel, melds, chosen, counted = false) {
  const [state, input, text] = [states.get(panel), field(panel, "melds"), melds.map((meld) => meld.join(" ")).join(",")];
  if (text !== input.value) state.past.push({ text: input.value, chosen: state.chosen, counted: state.counted });
  Object.assign(state, { chosen, counted });
  if (text === input.value) draw(panel);
  else set(input, text);
}

function press(panel, key) {
  const [state, melds] = [states.get(panel), meldsOf(panel)];
  const { chosen, counted } = state;
  if ("rank" in key.dataset) {
    lay(panel, [...melds, bookOf(key.value)], melds.length);
    partOf(panel).querySelector("[data-piles]").lastElementChild.classList.add("landing");
  } else if ("pileKey" in key.dataset) {
    lay(panel, melds.map((meld, at) => (at === chosen ? pressed(key, meld, counted) : meld)), chosen, countedAfter(key, counted));
  } else if ("remove" in key.dataset) {
    // No pile is chosen after it, so a second tap on the bin takes nothing more.
    lay(panel, melds.filter((_, at) => at !== chosen), -1);
  } else if ("undo" in key.dataset) {
    const { text, ...before } = state.past.pop();
    Object.assign(state, before);
    set(field(panel, "melds"), text);
  } else if ("choose" in key.dataset) {
    Object.assign(state, { chosen: Number(key.value), counted: counted && chosen === Number(key.value) });
    draw(panel);
    partOf(panel).querySelector("[data-piles]").children[state.chosen].focus();
  }
}

function drawPiles(area, melds, odd, chosen) {
  const scrolled = area.scrollTop;
  area.replaceChildren(
    ...melds.map((meld, at) => {
      const button = Object.assign(copyOf("choose"), { value: at });
      button.setAttribute("aria-label", [inWords(prices, meld), written(pilePoints(prices, meld)), odd[at]].filter(Boolean).join(". "));
      button.setAttribute("aria-pressed", at === chosen);
      button.append(pileOf(prices, meld, odd[at]));
      return button;
    }),
  );
  area.scrollTop = scrolled;
}

function standing(panel, tally) {
  const [held, { quota }] = [booksHeld(prices, tally), roundOf(prices, round)];
  const inList = (countOf) => held.filter((book) => countOf(book) > 0).map((book) => countedBooks(countOf(book), book)).join(", ");
  const lacks = inList((book) => countIn(quota, book.key) - book.count);
  const short = panel.dataset.minimum - openingWorth(prices, tally);
  const begun = tally.melds.length > 0 || pointsLaid(prices, tally) > 0;
  const rest = score(prices, tally, round) - add(tally.melds.map((meld) => pilePoints(prices, meld)));
  return {
    books: inList((book) => book.count),
    lacks,
    enough: !lacks && Object.keys(quota).length > 0,
    minimum: written(Number(panel.dataset.minimum)),
    unbegun: !begun,
    opens: begun && short <= 0,
    short: begun && short > 0 && written(short),
    rest: rest !== 0 && signed(rest),
  };
}

function draw(panel) {
  if (!byMelds(panel)) return;
  const [part, tally, { chosen, counted, past }] = [partOf(panel), tallyOf(panel), states.get(panel)];
  const [meld, odd, area] = [tally.melds[chosen], faults(prices, tally.melds), part.querySelector("[data-piles]")];
  drawPiles(area, tally.melds, odd, chosen);
  for (const key of all(part, "[data-pile-key]")) {
    turn(key, Boolean(pressed(key, meld, counted)));
    if (key.hasAttribute("aria-pressed")) key.setAttribute("aria-pressed", Boolean(meld) && describes(key, meld));
  }
  for (const key of all(part, "[data-rank]")) turn(key, tally.melds.length < prices.most.melds);
  turn(part.querySelector("[data-remove]"), Boolean(meld));
  turn(part.querySelector("[data-undo]"), past.length > 0);
  const words = meld ? inWords(prices, meld) : "";
  const cardsFrom = words.lastIndexOf(":") + 1;
  const stands = standing(panel, tally);
  tell(part, {
    ...stands,
    empty: !tally.melds.length,
    unchosen: !meld,
    kind: words.slice(0, cardsFrom),
    cards: words.slice(cardsFrom),
    fault: odd[chosen],
    // As a double tap on a rank would leave it, whatever has been done to the second pile since.
    twice: meld && !odd[chosen] && String(bookOf(stockOf(meld))) === String(tally.melds[chosen - 1]),
    stock: meld && prices.names[stockOf(meld)][1],
  });
  // A phone shows no scroll bar, and a pile that can't be seen would be laid again.
  const unseen = stands.opens && area.scrollHeight > area.clientHeight + area.firstElementChild?.offsetHeight / 2;
  tell(part, { unseen, opens: stands.opens && !unseen, piles: tally.melds.length });
  if (meld) reveal(area, area.children[chosen]);
}

export function startPiles() {
  for (const panel of panels) {
    begin(panel);
    panel.addEventListener("filled", () => begin(panel));
    onPress(partOf(panel), (key) => press(panel, key));
  }
  onRedraw(draw);
}
