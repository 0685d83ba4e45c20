// The one line that says what has not reached the club, and a notice for each thing that needs a decision.
import { tell } from "./blanks.js";
import { causes } from "./changes.js";
import { asking, forget } from "./outbox.js";
import { token } from "./reach.js";
import { counted, listed } from "./rules/words.js";
import { every, get, remove, textOf, typedCounts, unsent } from "./store.js";

const A_DAY = 24 * 60 * 60 * 1000;
const DAYS_TO_REMIND = 2;
const line = document.querySelector("[data-unsent]");
const list = document.querySelector("[data-outbox]");

// "2 games", "3 counts" of one game, or "scores from 2 games". A count of a game that is itself unsent is part of that game.
export function inWords(things) {
  const games = new Set(things.filter(({ kind }) => kind === "start").map(({ game }) => game));
  const rest = things.filter(({ game }) => !games.has(game));
  const counts = new Set(rest.filter(({ kind }) => kind !== "note").map((each) => each.place ?? JSON.stringify([each.game, each.round, each.players])));
  const inAll = new Set(things.map(({ game }) => game)).size;
  if (counts.size && inAll > 1) return `scores from ${inAll} games`;
  const parts = Object.entries({ game: games.size, count: counts.size, note: counts.size ? 0 : rest.length });
  return listed(parts.filter(([, many]) => many).map(([noun, many]) => counted(many, noun)), "and");
}

const needsDeciding = (entry) => entry.returned || causes.get(entry.game) === "shut-out";

function drawLine() {
  const things = unsent().filter((each) => !(each.place && needsDeciding(each)));
  const clubs = things.map((each) => get("club", each.club)).filter(Boolean);
  const days = Math.floor((Date.now() - Math.min(...things.map(({ at }) => at))) / A_DAY);
  // One question at a time: beside this page's own, the link would seem to be about that.
  const askedOn = every("change").map((change) => change.held).filter(Boolean);
  const held = !askedOn.some((game) => location.pathname === `/games/${game}/`) && askedOn[0];
  const troubles = {
    days: days >= DAYS_TO_REMIND && days,
    server: things.some(({ game }) => causes.get(game) === "server"),
    unreadable: things.some(({ game }) => ["unreadable", "unknown"].includes(causes.get(game))),
    shutOut: clubs.some((club) => club.lost === "shut-out" || !club.scores),
    gone: clubs.some((club) => club.lost === "gone"),
  };
  const urgent = Object.values(troubles).some(Boolean);
  tell(line, { ...troubles, what: inWords(things), advice: urgent && !troubles.server, asked: held });
  line.querySelector("[data-asked]").href = `/games/${held}/`;
  line.classList.toggle("urgent", urgent || Boolean(held));
  line.hidden = !things.length && !held;
}

// Sends the count as a plain form, so that the server's own page comes back with it as it was typed.
function open(entry) {
  const kept = textOf("draft", entry.place);
  if (!entry.unsettled && kept && kept !== entry.draft) {
    // It was changed after Save, so the question is about an older count. The draft opens, for a new Save.
    remove("waiting", entry.place);
    return document.body.appendChild(Object.assign(document.createElement("a"), { href: `${entry.url}?team=${entry.team}` })).click();
  }
  const form = Object.assign(document.createElement("form"), { method: "post", action: entry.url });
  // A conflict may have been changed since, on the page that asked about it.
  const draft = JSON.parse(kept);
  const fields = entry.unsettled && draft?.key === entry.key ? [["team", entry.team], ...Object.entries(draft.fields)] : entry.fields;
  for (const [name, value] of [...fields, ["csrfmiddlewaretoken", token()]]) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.appendChild(form).requestSubmit();
}

function noticeOf(entry) {
  const item = document.querySelector("[data-outbox-entry]").content.firstElementChild.cloneNode(true);
  const { name, round, total, returned, unsettled } = entry;
  tell(item, { name, round, total, returned, unsettled, shutOut: round && !returned, deleted: !round });
  item.addEventListener("click", ({ target }) => {
    if ("open" in target.dataset) open(entry);
    else if ("read" in target.dataset) remove("news", entry.id);
    else if (target.dataset.drop && confirm(target.dataset.drop)) forget(entry);
    draw();
  });
  return item;
}

function draw() {
  drawLine();
  const typed = typedCounts().filter((entry) => needsDeciding(entry) && !(entry.unsettled && entry.key === asking?.dataset.answered));
  const entries = [...typed, ...every("news")];
  const drawn = JSON.stringify(entries.map((entry) => [entry.at ?? entry.id, entry.returned]));
  if (drawn !== list.dataset.outbox) list.replaceChildren(...entries.map(noticeOf));
  list.dataset.outbox = drawn;
}

document.addEventListener("stored", draw);
addEventListener("storage", draw);
draw();
