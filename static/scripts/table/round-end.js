// Shows the end of a round, once, on a phone that saw the round being played. It gives way by itself.
import { settle } from "../live.js";
import { saved } from "../page.js";
import { pass, passed } from "../store.js";

const screen = document.querySelector("[data-round-end]");
const aloud = document.querySelector("[data-read-aloud]");
const MEMORY = `round:${location.pathname}`;
const A_LINE = 3500;
let timer;
// The round that was open when this tab last showed the scoreboard.
let seen = passed(MEMORY) ?? (saved ? 1 : undefined);

const lines = () => [...screen.querySelectorAll("[data-line]")].map((line) => line.textContent.replace(/[★\s]+/g, " ").trim());

function remember() {
  seen = Number(document.querySelector("[data-round]")?.dataset.round);
  pass(MEMORY, seen);
}

// Long enough to read aloud. It waits for someone who is working through it by keyboard.
function wait() {
  clearTimeout(timer);
  timer = setTimeout(() => (screen.querySelector(":focus-visible") ? wait() : hide()), lines().length * A_LINE);
}

function show() {
  screen.hidden = false;
  screen.scrollTop = 0;
  wait();
  // A screen reader speaks only what changes after it has met the page.
  setTimeout(() => {
    if (!screen.hidden) aloud.textContent = lines().map((line) => line.replace(/\.?$/, ".")).join(" ");
  }, 500);
}

function hide() {
  if (screen.hidden) return;
  clearTimeout(timer);
  screen.hidden = true;
  aloud.textContent = "";
  settle(document.querySelectorAll("form button"));
}

function follow(polled) {
  const { ended } = screen.firstElementChild.dataset;
  const busy = document.querySelector(".connection li, [data-question]") || (!polled && document.querySelector("main :is([role=alert], .warning)"));
  if (!ended) hide();
  else if (seen <= ended && !busy) {
    show();
    if (polled) settle(screen.querySelectorAll("a, button"));
  }
  remember();
}

screen.addEventListener("click", ({ target }) => target.closest("[data-carry-on], a") && setTimeout(hide));
for (const reading of ["pointerdown", "scroll"]) screen.addEventListener(reading, () => screen.hidden || wait());
// It must not cover what the keyboard has moved to, or the news that the scores may be old.
document.addEventListener("keyup", ({ key }) => (key === "Escape" || (key === "Tab" && !screen.contains(document.activeElement))) && hide());
document.addEventListener("polled", () => document.documentElement.dataset.touch === "good" || hide());
document.addEventListener("updated", () => follow(true));
follow(false);
