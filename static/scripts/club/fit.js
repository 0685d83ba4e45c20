// Nobody scrolls a TV, so the big screen's type shrinks until everything is in view. Where that would be too small to
// read across a hall, it turns pages. A phone just scrolls.
import { tell } from "../blanks.js";
import { evenPages, fits, fullPages, largest, showOnly } from "./pages.js";

const room = document.querySelector("[data-fit]");
const turner = document.querySelector("[data-turn]");
// As in big-screen.css.
const big = matchMedia("screen and (min-width: 44em) and (min-height: 30em)");
const A_PAGE = 10000;
let [items, pages, page] = [[], [], 0];
let [timer, fittedUnder] = [null, 0];

// 22 px at 1280 by 720. A finer TV is no nearer, so there it is more.
function smallest() {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return Math.round(22 * Math.max(rem / 16, Math.min(innerWidth / 1280, innerHeight / 720)));
}

function fitAt(size, tried) {
  room.style.setProperty("--fitted", `${size}px`);
  return tried.every((each) => fits(items, each));
}

// The fewest pages, and then the largest type.
function layOut() {
  const [least, most] = [smallest(), Math.floor(Number.parseFloat(getComputedStyle(room).fontSize))];
  let chosen = evenPages(items, 1);
  if (!fitAt(least, chosen) && items.length > 1) {
    // The page's number takes room too, and is measured at its widest.
    tell(turner, { page: items.length, pages: items.length }).hidden = false;
    const full = fullPages(items);
    const even = evenPages(items, full.length);
    chosen = fitAt(least, even) ? even : full;
  }
  room.style.setProperty("--fitted", `${largest(least, most, (size) => fitAt(size, chosen))}px`);
  return chosen;
}

function show() {
  if (page >= pages.length) page = 0;
  showOnly(items, pages[page]);
  tell(turner, { page: page + 1, pages: pages.length });
}

// The page that is up, and the time until the next, carry on through an update.
function fit() {
  const focused = document.activeElement === turner;
  items = [...room.querySelectorAll("[data-paged]")];
  room.style.removeProperty("--fitted");
  turner.hidden = true;
  pages = big.matches ? layOut() : [[0, items.length]];
  show();
  fittedUnder = room.offsetTop;
  if (focused) turner.focus();
}

function turn() {
  page += 1;
  show();
  clearTimeout(timer);
  timer = setTimeout(turn, A_PAGE);
}

turner.addEventListener("click", turn);
addEventListener("resize", fit);
big.addEventListener("change", fit);
document.addEventListener("updated", fit);
// A notice, or the clock's warning, can take a line from the room.
const above = new ResizeObserver(() => room.offsetTop !== fittedUnder && requestAnimationFrame(fit));
for (const each of document.querySelectorAll(".connection, .top")) above.observe(each);
fit();
timer = setTimeout(turn, A_PAGE);
