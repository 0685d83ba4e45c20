// Counts that wait on this phone. Each is sent, in order, until a reply names its key.
// The server knows a repeat by that key, so sending twice, even from two tabs, saves once.
// It knows by the time of the press when a request that was given up on arrives after its correction.
import { saved } from "./page.js";

const PREFIX = "waiting:";
const PATIENCE = 15000;
const RETRY = 2500;
const list = document.querySelector("[data-outbox]");
const asking = document.querySelector("[data-answered]");
const causes = new Map();
let sending = false;
let timer;

const token = () => document.cookie.match(/(?:^|; )scorekeeper_form=(\w+)/)?.[1] ?? "";
const announce = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

function waiting() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return names.map((name) => JSON.parse(localStorage[name])).sort((a, b) => a.at - b.at);
  } catch {
    return [];
  }
}

// The count may have been changed and saved again while its earlier self was on the way.
const stillWaiting = (entry) => waiting().some((each) => each.place === entry.place && each.at === entry.at);

// Throws if storage is full or switched off.
export const hold = (entry) => localStorage.setItem(PREFIX + entry.place, JSON.stringify(entry));

export function drop(place) {
  localStorage.removeItem(PREFIX + place);
  draw();
}

export const isOutOfTouch = () => Boolean(list.querySelector("[data-state=lost]")) || !navigator.onLine;

function forget(entry) {
  localStorage.removeItem(PREFIX + entry.place);
  if (localStorage.getItem(`draft:${entry.place}`) === entry.draft) localStorage.removeItem(`draft:${entry.place}`);
}

async function send(entry, renewed = false) {
  const body = new URLSearchParams([...entry.fields, ["pressed", entry.at], ["csrfmiddlewaretoken", token()]]);
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PATIENCE);
  try {
    const reply = await fetch(entry.url, { method: "POST", body, headers: { Accept: "application/json" }, signal: stop.signal });
    if (reply.status === 404) return { cause: "shut-out" };
    if (reply.status === 400 || reply.status === 500) return { cause: "server" };
    if (reply.status === 403) {
      // Opening the page renews the form token, unless the phone may no longer score.
      if (!(await fetch(entry.url, { signal: stop.signal })).ok) return { cause: "shut-out" };
      return renewed ? { cause: "lost" } : send(entry, true);
    }
    const answer = await reply.json();
    if (answer.key === entry.key) return answer;
  } catch {
    // No connection, or a Wi-Fi login page in place of the server.
  }
  return { cause: "lost" };
}

function markReturned(entry) {
  try {
    hold({ ...entry, returned: true });
    return true;
  } catch {
    // Storage is full, so the count stays as it is and is sent again.
    return false;
  }
}

export async function flush() {
  if (sending) return;
  sending = true;
  clearTimeout(timer);
  let stuck = false;
  const heldUp = new Set();
  for (const entry of waiting().filter((each) => !each.returned)) {
    // It may have been discarded or changed while the ones before it were on their way.
    if (!stillWaiting(entry)) continue;
    // One game's counts go in order. Another club's trouble doesn't hold them up.
    const answer = heldUp.has(entry.game) ? { cause: "lost" } : await send(entry);
    if (!stillWaiting(entry)) continue;
    if (answer.outcome) causes.delete(entry.game);
    if (answer.outcome === "saved") forget(entry);
    else if (answer.outcome === "returned") stuck = !markReturned(entry) || stuck;
    else {
      stuck = true;
      if (!heldUp.has(entry.game)) causes.set(entry.game, answer.cause);
      heldUp.add(entry.game);
    }
    announce(answer.outcome ? "sent" : "held", { entry, answer });
  }
  sending = false;
  draw();
  if (waiting().some((each) => !each.returned)) timer = setTimeout(flush, stuck ? RETRY : 0);
}

// Sends the count as a plain form, so that the server's own page comes back with it as it was typed.
function open(entry) {
  const kept = localStorage.getItem(`draft:${entry.place}`);
  if (!entry.unsettled && kept && kept !== entry.draft) {
    // It was changed after Save, so the question is about an older count. The draft opens, for a new Save.
    localStorage.removeItem(PREFIX + entry.place);
    return location.assign(`${entry.url}?team=${entry.team}`);
  }
  const form = Object.assign(document.createElement("form"), { method: "post", action: entry.url });
  // A conflict may have been changed since, on the page that asked about it.
  const draft = JSON.parse(kept);
  const fields = entry.unsettled && draft?.key === entry.key ? [["team", entry.team], ...Object.entries(draft.fields)] : entry.fields;
  for (const [name, value] of [...fields, ["csrfmiddlewaretoken", token()]]) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.appendChild(form).submit();
}

export function draw() {
  const entries = waiting().filter((entry) => !(entry.unsettled && entry.key === asking?.dataset.answered));
  const drawn = JSON.stringify(entries.map((entry) => [entry.at, entry.returned, causes.get(entry.game)]));
  if (drawn === list.dataset.outbox) return;
  list.dataset.outbox = drawn;
  list.replaceChildren(
    ...entries.map((entry) => {
      const item = document.querySelector("[data-outbox-entry]").content.firstElementChild.cloneNode(true);
      const state = entry.returned ? "returned" : (causes.get(entry.game) ?? "lost");
      item.querySelector("[data-conflict]").hidden = !entry.unsettled;
      item.dataset.state = state;
      for (const part of item.querySelectorAll("[data-if]")) part.hidden = !part.dataset.if.split(" ").includes(state);
      for (const part of item.querySelectorAll("[data-says]")) part.textContent = entry[part.dataset.says];
      item.querySelector("[data-open]").addEventListener("click", () => open(entry));
      item.querySelector("[data-drop]").addEventListener("click", ({ target }) => {
        if (!confirm(target.dataset.drop)) return;
        forget(entry);
        draw();
      });
      return item;
    }),
  );
}

// The count has reached the server as a plain form, and this page is the reply: saved, or shown with its question.
// Two counts in conflict both look complete, so that question is kept until it is settled.
for (const entry of waiting().filter(({ key }) => key === (asking?.dataset.answered ?? saved))) {
  if (!(asking && "unsettled" in asking.dataset && markReturned({ ...entry, unsettled: true }))) localStorage.removeItem(PREFIX + entry.place);
}

// A page may be older than the form token: it was kept on the phone, or the token was renewed since.
document.addEventListener("submit", ({ target }) => {
  const field = target.elements.csrfmiddlewaretoken;
  if (field && token()) field.value = token();
});

document.addEventListener("visibilitychange", flush);
addEventListener("online", flush);
addEventListener("storage", draw);
draw();
// By then the page's other scripts are listening for the replies.
document.addEventListener("DOMContentLoaded", flush);
