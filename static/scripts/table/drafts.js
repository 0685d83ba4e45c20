// Keeps each team's half-entered count on the phone, until a reply names its key (see page.js).
import { changed, get, put, randomId, remove } from "../store.js";
import { byMelds, field, form, panels, placeOf, redraw } from "./panel.js";

const inputs = (panel) => [...panel.querySelectorAll("input[name]:not([data-once])")];
const stamp = (panel, name) => field(panel, name).value;
const isTicked = (input) => input.type === "radio" || input.type === "checkbox";

function fieldsOf(panel) {
  const typed = inputs(panel).filter((input) => input.checked || !isTicked(input));
  return Object.fromEntries(typed.map((input) => [input.name, input.value]));
}

export function keep(panel) {
  panel.dataset.typed = "";
  write(panel, { key: stamp(panel, "key"), revision: Number(stamp(panel, "revision")), fields: fieldsOf(panel) });
}

// If storage is full or switched off, the form still works.
const write = (panel, draft) => put("draft", placeOf(panel), draft);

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

export function restore(panel, draft) {
  panel.dataset.typed = "";
  tell(panel, false);
  addRows(panel, draft.fields);
  // A game that began on the pad has no version of its rules until the club has it.
  const version = field(panel, "version");
  fill(panel, { ...draft.fields, [version.name]: draft.fields[version.name] || version.value });
}

// A page that Back brings up must not reuse a key that has already saved a count.
export function renewKey(panel) {
  field(panel, "key").value = randomId(24);
}

// Without a reload, which needs a connection.
function discard(panel, drawn) {
  for (const kind of ["draft", "waiting"]) remove(kind, placeOf(panel));
  changed();
  delete panel.dataset.typed;
  fill(panel, drawn);
  renewKey(panel);
  panel.querySelector("[data-draft]").hidden = true;
  document.dispatchEvent(new Event("discarded"));
}

// The stamps stay with their team, and so does an exact cut, which was noted at the deal.
export function moveCount(from, to) {
  const stays = (name) => /-(key|revision|drawn|version|extras-exact_cut)$/.test(name);
  const exchanged = (own, other) => Object.fromEntries([
    ...Object.entries(fieldsOf(own)).filter(([name]) => stays(name)),
    ...Object.entries(fieldsOf(other)).filter(([name]) => !stays(name)).map(([name, value]) => [name.replace(/\d+/, own.dataset.panel), value]),
  ]);
  const [count, blank] = [exchanged(to, from), exchanged(from, to)];
  fill(to, count);
  keep(to);
  for (const alert of from.querySelectorAll("[role=alert]")) alert.remove();
  discard(from, blank);
}

function tell(panel, older) {
  panel.querySelector("[data-draft]").hidden = false;
  panel.querySelector("[data-draft-kept]").hidden = older;
  panel.querySelector("[data-draft-older]").hidden = !older;
  panel.querySelector("[data-draft-restore]").hidden = !older;
}

const waits = (panel) => get("waiting", placeOf(panel));
const counts = (fields) => JSON.stringify(Object.entries(fields).filter(([name]) => !/^t\d+-(key|revision|drawn|copied)$/.test(name)));
const changesNothing = (panel, draft) => !waits(panel) && counts(draft.fields) === counts(fieldsOf(panel));

// A correction that was walked away from must not come back by itself, to be saved with the next tap.
function isSetAside(panel, draft, carriesOn) {
  if (panel.dataset.savedAt === "0" || waits(panel) || (carriesOn && !draft.aside)) return false;
  write(panel, { ...draft, aside: true });
  return true;
}

function start(panel, carriesOn) {
  const kept = get("draft", placeOf(panel));
  const draft = kept && !changesNothing(panel, kept) ? kept : null;
  const drawn = fieldsOf(panel);
  // What the server sent back as typed is newer than any draft. A draft older than a saved count waits to be asked for.
  if ("typed" in panel.dataset) keep(panel);
  else if (draft && (draft.revision < panel.dataset.savedAt || isSetAside(panel, draft, carriesOn))) tell(panel, true);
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

export function startDrafts(carriesOn) {
  for (const panel of panels) start(panel, carriesOn);
}
