// Fills copies of the server's own partials: cards and piles. See presenters/piles.py.
import { here } from "../reach.js";
import { isBook, pilePoints, rankOf, wildsIn } from "../rules/melds.js";
import { written } from "../rules/words.js";

const part = (name) => document.querySelector("[data-parts]").content.querySelector(`[data-part="${name}"]`);
export const copyOf = (name) => part(name).firstElementChild.cloneNode(true);
export const faceOf = (card) => copyOf(`card ${card}`);
export const nameOf = (card) => part(`card ${card}`).dataset.name;

export function pileOf(prices, meld, odd) {
  const [rank, book] = [rankOf(prices, meld), isBook(prices, meld)];
  const wilds = rank ? wildsIn(prices, meld) : 0;
  const face = faceOf(rank ? (book && !wilds ? "red" : "black") : prices.wilds[0]);
  if (rank) face.querySelector("b").textContent = rank;
  if (meld.length !== prices.melds.book) face.querySelector("i").textContent = `×${meld.length - wilds}`;
  const pile = copyOf("pile");
  pile.firstElementChild.replaceWith(face);
  pile.classList.toggle("book", book);
  pile.classList.toggle("odd", Boolean(odd));
  pile.querySelector(".wilds").textContent = wilds ? `${wilds}★` : "";
  pile.querySelector(".points").textContent = written(pilePoints(prices, meld));
  return pile;
}

// A key that is off keeps the focus, which a disabled one would lose.
export const turn = (key, on) => key.setAttribute("aria-disabled", !on);
const isOn = (key) => key.getAttribute("aria-disabled") !== "true";

// Only the piles move. scrollIntoView would move the page too, and with it the keys.
export function reveal(area, pile) {
  const lowest = pile.offsetTop + pile.offsetHeight - area.clientHeight;
  area.scrollTop = Math.min(Math.max(area.scrollTop, lowest), pile.offsetTop);
}

// A line that comes or goes above a key must not put another key under the thumb.
export function onPress(keys, press) {
  keys.addEventListener("click", ({ target }) => {
    const key = target.closest("button");
    if (!key || !isOn(key)) return;
    const was = key.getBoundingClientRect().top;
    press(key);
    if (key.closest(".keys, .chips")) scrollBy(0, key.getBoundingClientRect().top - was);
  });
}

// The rules card's Back returns to the page as it is now, if the present address would show that again.
export function leadBackHere(signal, wouldShow = () => true) {
  document.addEventListener("click", ({ target }) => {
    const link = target.closest("[data-back-here]");
    if (link && wouldShow()) link.search = new URLSearchParams({ back: here().pathname + here().search });
  }, { signal, capture: true });
}
