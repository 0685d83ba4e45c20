// Keeps each team's half-entered count on the phone, until a reply names its key (see page.js).
import { drop } from "../outbox.js";

const form = document.querySelector("[data-count]");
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
  const draft = { key: stamp(panel, "key"), revision: Number(stamp(panel, "revision")), fields: fieldsOf(panel) };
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
  const adjusted = panel.querySelector("[data-adjustment] [inputmode]").value;
  if (adjusted) panel.querySelector(".show-adjustment").checked = true;
  form.dispatchEvent(new Event("redraw"));
}

function restore(panel, draft) {
  fill(panel, draft.fields);
  panel.dataset.typed = "";
  tell(panel, false);
}

// A copy kept for when there is no connection must not reuse a key that has already saved a count.
function renewKey(panel) {
  panel.querySelector('[name$="-key"][type=hidden]').value = crypto.getRandomValues(new BigUint64Array(2)).join("").slice(0, 32);
}

// Without a reload, which needs a connection.
function discard(panel, drawn) {
  localStorage.removeItem(place(panel));
  drop(place(panel).replace("draft:", ""));
  for (const row of panel.querySelectorAll("[data-counter] input")) row.value = "";
  fill(panel, drawn);
  renewKey(panel);
  delete panel.dataset.typed;
  panel.querySelector("[data-draft]").hidden = true;
  document.dispatchEvent(new Event("discarded"));
}

function tell(panel, older) {
  panel.querySelector("[data-draft]").hidden = false;
  panel.querySelector("[data-draft-kept]").hidden = older;
  panel.querySelector("[data-draft-older]").hidden = !older;
  panel.querySelector("[data-draft-restore]").hidden = !older;
}

for (const panel of form.querySelectorAll("[data-panel]")) {
  const draft = read(panel);
  const drawn = fieldsOf(panel);
  // What the server sent back as typed is newer than any draft. A draft older than a saved count waits to be asked for.
  if ("typed" in panel.dataset) keep(panel);
  else if (draft && draft.revision < panel.dataset.savedAt) tell(panel, true);
  else if (draft) restore(panel, draft);
  else renewKey(panel);

  // On the form, so that the card counter has filled its field first.
  form.addEventListener("input", ({ target }) => target.name && panel.contains(target) && keep(panel));
  panel.addEventListener("changed-since", () => tell(panel, false));
  panel.querySelector("[data-draft-restore]").addEventListener("click", () => restore(panel, draft));
  panel.querySelector("[data-draft-discard]").addEventListener("click", () => discard(panel, drawn));
}
