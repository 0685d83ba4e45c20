// Shows the end of a round, once, on a phone that saw the round being played. It gives way by itself.
import { settle } from "../live.js";
import { saved } from "../page.js";

const screen = document.querySelector("[data-round-end]");
const aloud = document.querySelector("[data-read-aloud]");
const MEMORY = `round:${location.pathname}`;
const A_LINE = 3500;
const STALE = 10 * 60 * 1000;
let timer;
let seen = recall();

const lines = () => [...screen.querySelectorAll("[data-line]")].map((line) => line.textContent.replace(/[★\s]+/g, " ").trim());

// The round that was open when this tab last showed the scoreboard.
function recall() {
  try {
    const round = sessionStorage.getItem(MEMORY);
    if (round) return Number(round);
  } catch {
    // Storage is switched off.
  }
  return saved ? 1 : undefined;
}

function remember() {
  seen = Number(document.querySelector("[data-round]")?.dataset.round);
  try {
    sessionStorage.setItem(MEMORY, seen);
  } catch {
    // It is still known for as long as this page is open.
  }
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
  const { ended, at } = screen.firstElementChild.dataset;
  // A copy that the service worker kept may be opened hours later.
  const stale = !polled && navigator.serviceWorker?.controller && Date.now() - at * 1000 > STALE;
  const busy = document.querySelector("body.spare, .connection li") || (!polled && document.querySelector("main :is([role=alert], .warning)"));
  if (!ended) hide();
  else if (seen <= ended && !stale && !busy) {
    show();
    if (polled) settle(screen.querySelectorAll("a, button"));
  }
  // The spare count gives way to a new scoreboard, which can then show it.
  if (!document.querySelector("body.spare")) remember();
}

screen.addEventListener("click", ({ target }) => target.closest("[data-carry-on], a") && setTimeout(hide));
for (const reading of ["pointerdown", "scroll"]) screen.addEventListener(reading, () => screen.hidden || wait());
// It must not cover what the keyboard has moved to, or the news that the scores may be old.
document.addEventListener("keyup", ({ key }) => (key === "Escape" || (key === "Tab" && !screen.contains(document.activeElement))) && hide());
document.addEventListener("polled", () => document.documentElement.dataset.touch === "good" || hide());
document.addEventListener("updated", () => follow(true));
follow(false);
