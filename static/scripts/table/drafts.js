// Keeps each team's half-entered count on the phone, until a reply names its key (see page.js).
import { drop } from "../outbox.js";
import { leadBackHere } from "./faces.js";
import { byMelds, form, panels, redraw, shownPanel } from "./panel.js";

const inputs = (panel) => [...panel.querySelectorAll("input[name]:not([data-once])")];
const stamp = (panel, name) => panel.querySelector(`[name$="-${name}"][type=hidden]`).value;
const place = (panel) => `draft:${form.dataset.count}/${panel.dataset.panel}`;
const isTicked = (input) => input.type === "radio" || input.type === "checkbox";

function fieldsOf(panel) {
  const typed = inputs(panel).filter((input) => input.checked || !isTicked(input));
  return Object.fromEntries(typed.map((input) => [input.name, input.value]));
}

function keep(panel) {
  panel.dataset.typed = "";
  write(panel, { key: stamp(panel, "key"), revision: Number(stamp(panel, "revision")), fields: fieldsOf(panel) });
}

function write(panel, draft) {
  try {
    localStorage.setItem(place(panel), JSON.stringify(draft));
  } catch {
    // Storage is full or switched off. The form still works.
  }
}

function read(panel) {
  try {
    return JSON.parse(localStorage.getItem(place(panel)));
  } catch {
    return null;
  }
}

function fill(panel, fields) {
  for (const input of inputs(panel)) {
    if (isTicked(input)) input.checked = fields[input.name] === input.value;
    else input.value = fields[input.name] ?? "";
  }
  panel.dispatchEvent(new Event("filled"));
  redraw();
}

// The first release's "Add up" could add the same cards to a box twice. Given its rows, the server asks about that.
function addRows(panel, fields) {
  for (const name of Object.keys(fields)) {
    const box = form.elements[name.match(/^(t\d+-(?:melded|left))-/)?.[1]];
    if (!fields[box?.name]?.includes("+")) continue;
    const row = panel.appendChild(Object.assign(document.createElement("input"), { type: "hidden", name }));
    box.addEventListener("input", () => row.remove());
  }
}

function restore(panel, draft) {
  panel.dataset.typed = "";
  tell(panel, false);
  addRows(panel, draft.fields);
  fill(panel, draft.fields);
}

// A copy kept for when there is no connection must not reuse a key that has already saved a count.
function renewKey(panel) {
  panel.querySelector('[name$="-key"][type=hidden]').value = crypto.getRandomValues(new BigUint64Array(2)).join("").slice(0, 32);
}

// Without a reload, which needs a connection.
function discard(panel, drawn) {
  localStorage.removeItem(place(panel));
  drop(place(panel).replace("draft:", ""));
  delete panel.dataset.typed;
  fill(panel, drawn);
  renewKey(panel);
  panel.querySelector("[data-draft]").hidden = true;
  document.dispatchEvent(new Event("discarded"));
}

function tell(panel, older) {
  panel.querySelector("[data-draft]").hidden = false;
  panel.querySelector("[data-draft-kept]").hidden = older;
  panel.querySelector("[data-draft-older]").hidden = !older;
  panel.querySelector("[data-draft-restore]").hidden = !older;
}

// A reload, Back, the next team and a look at the rules all carry on with a count. Coming from anywhere else begins anew.
const cameFrom = document.referrer && new URL(document.referrer).pathname;
const isSpare = form.hidden;
const carriesOn =
  !isSpare &&
  (performance.getEntriesByType("navigation")[0]?.type !== "navigate" ||
    cameFrom === form.getAttribute("action") ||
    cameFrom.startsWith(`${form.dataset.scoreboard}rules/`));

const waits = (panel) => localStorage.getItem(place(panel).replace("draft:", "waiting:"));
const counts = (fields) => JSON.stringify(Object.entries(fields).filter(([name]) => !/^t\d+-(key|revision|drawn|copied)$/.test(name)));
const changesNothing = (panel, draft) => !waits(panel) && counts(draft.fields) === counts(fieldsOf(panel));

// A correction that was walked away from must not come back by itself, to be saved with the next tap.
function isSetAside(panel, draft) {
  if (panel.dataset.savedAt === "0" || waits(panel) || (carriesOn && !draft.aside)) return false;
  write(panel, { ...draft, aside: true });
  return true;
}

for (const panel of panels) {
  const kept = read(panel);
  const draft = kept && !changesNothing(panel, kept) ? kept : null;
  const drawn = fieldsOf(panel);
  // What the server sent back as typed is newer than any draft. A draft older than a saved count waits to be asked for.
  if ("typed" in panel.dataset) keep(panel);
  else if (draft && (draft.revision < panel.dataset.savedAt || isSetAside(panel, draft))) tell(panel, true);
  else if (draft) restore(panel, draft);
  else renewKey(panel);

  // On the form, so that ways.js has noted the typing first.
  form.addEventListener("input", ({ target }) => {
    if (!target.name || !panel.contains(target)) return;
    keep(panel);
    // The draft that was on offer has just been replaced. And the keys for melds need the room.
    if (byMelds(panel) || !panel.querySelector("[data-draft-restore]").hidden) panel.querySelector("[data-draft]").hidden = true;
  });
  panel.addEventListener("changed-since", () => tell(panel, false));
  panel.querySelector("[data-draft-restore]").addEventListener("click", () => {
    restore(panel, draft);
    keep(panel);
  });
  panel.querySelector("[data-draft-discard]").addEventListener("click", ({ target }) => {
    if (confirm(target.dataset.draftDiscard)) discard(panel, drawn);
  });
}

// With no draft, the address that the server gave is what holds the count.
leadBackHere(() => read(shownPanel()));
