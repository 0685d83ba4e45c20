// Save, on the server's count page. The count goes into the store first, so that a lost connection loses nothing.
// If no answer comes, the pad takes it from there. On a phone that has no pad, it waits and the table counts on.
// It runs after count-page.js, which has found the form.
import { padWouldOpen } from "../guard.js";
import { flush } from "../outbox.js";
import { isLost, PAD } from "../reach.js";
import { changed, put, textOf, typedCounts } from "../store.js";
import { renewKey } from "./drafts.js";
import { field, form, panels } from "./panel.js";

const button = document.querySelector("[data-save]");
const PATIENCE = 2500;
let saving = null;
let plainly = false;

const panelOf = (team) => form.querySelector(`[data-panel="${team}"]`);
const tabOf = (team) => form.querySelector(`[data-tab][value="${team}"]`);
// A draft that is only on offer is not what the panel holds.
const draftOf = (team) => ("typed" in panelOf(team).dataset ? textOf("draft", `${form.dataset.count}/${team}`) : null);
const stillTyped = () => panels.find((panel) => draftOf(panel.dataset.panel));
const isMine = (entry) => entry.place.startsWith(`${form.dataset.count}/`);

function entryFor(submitter) {
  const team = form.elements.team.value;
  const fields = [...new FormData(form)].filter(([name]) => name === "team" || name.startsWith(`t${team}-`));
  const place = `${form.dataset.count}/${team}`;
  return {
    place,
    team,
    game: form.dataset.count.split("/")[0],
    round: form.dataset.count.split("/")[1],
    name: panelOf(team).dataset.name,
    total: form.querySelector("[data-round-total]").textContent,
    key: form.elements[`t${team}-key`].value,
    url: form.getAttribute("action"),
    fields: submitter?.name ? [...fields, [submitter.name, submitter.value]] : fields,
    draft: draftOf(team),
    at: Date.now(),
  };
}

function save(event) {
  if (plainly || event.submitter?.name === "discard") return;
  const entry = entryFor(event.submitter);
  // Only a second tap on the very same count is a slip of the thumb.
  if (JSON.stringify(entry.fields) === JSON.stringify(saving?.entry.fields)) return event.preventDefault();
  // With nothing typed there is nothing to keep: the server only moves on, or asks for a count.
  const typed = "typed" in panelOf(entry.team).dataset;
  if (!typed && !event.submitter?.name) return saving && event.preventDefault();
  // If storage is full or switched off, the plain form does the work.
  if (!put("waiting", entry.place, entry)) return;
  event.preventDefault();
  if (saving) stopWaiting();
  panelOf(entry.team).querySelector("[data-draft]").hidden = true;
  saving = { entry, submitter: event.submitter, timer: setTimeout(giveUp, isLost() ? PATIENCE / 2 : PATIENCE) };
  button.setAttribute("aria-busy", true);
  flush();
}

// A change made since Save is not what was sent, so the team gets no mark and is told that it isn't saved.
const changedSince = (entry) => ![null, entry.draft].includes(draftOf(entry.team));

function mark(entry, state) {
  if (state !== "returned" && changedSince(entry)) {
    delete tabOf(entry.team).dataset.state;
    panelOf(entry.team).dispatchEvent(new Event("changed-since"));
  } else tabOf(entry.team).dataset.state = state;
}

function stopWaiting() {
  clearTimeout(saving.timer);
  mark(saving.entry, "waiting");
  saving = null;
  button.removeAttribute("aria-busy");
}

// The count waits, and the table carries on with the next team.
function moveOn() {
  const { entry } = saving;
  stopWaiting();
  const tabs = [...form.querySelectorAll("[data-tab]")];
  const next = tabs.find((tab) => !tab.dataset.state && panelOf(tab.value).dataset.savedAt === "0");
  if (form.elements.team.value === entry.team && !changedSince(entry)) next?.click();
  changed();
  scrollTo(0, 0);
}

async function giveUp() {
  const { entry } = saving;
  const onward = await padWouldOpen(entry.url);
  if (saving?.entry !== entry || saving.answered) return;
  if (onward && !changedSince(entry) && form.elements.team.value === entry.team) location.replace(`${PAD}#${entry.url}?team=${entry.team}`);
  else moveOn();
}

function follow({ detail: { entry, answer } }) {
  if (!isMine(entry)) return;
  if (saving?.entry.at === entry.at) {
    clearTimeout(saving.timer);
    saving.answered = true;
    if (answer.outcome === "saved" && !changedSince(entry)) return location.assign(nextPage(answer));
    // The plain form sends whatever is showing, which by now may be another team or a half-made change.
    plainly = form.elements.team.value === entry.team && draftOf(entry.team) === entry.draft;
    if (plainly) return form.requestSubmit(saving.submitter);
    moveOn();
  }
  mark(entry, answer.outcome);
  if (answer.outcome === "saved" && answer.game && !changedSince(entry)) {
    // Or the same figures, saved again after an undo, would be taken for a retry.
    renewKey(panelOf(entry.team));
    field(panelOf(entry.team), "revision").value = answer.game.revision;
  }
  const unsent = stillTyped() || typedCounts().some(isMine);
  const showing = tabOf(form.elements.team.value).dataset.state === "saved";
  if (showing && !unsent) location.assign(answer.next);
}

// The server saw one team's count alone, so it can't know of a correction typed on another tab.
function nextPage(answer) {
  const typed = stillTyped();
  return typed ? `${form.getAttribute("action")}?team=${typed.dataset.panel}` : answer.next;
}

// A tab's mark is about the count as it was sent.
const unmark = () => delete tabOf(form.elements.team.value).dataset.state;

form.addEventListener("submit", save);
form.addEventListener("input", unmark);
document.addEventListener("discarded", unmark);
document.addEventListener("held", ({ detail }) => saving?.entry.at === detail.entry.at && giveUp());
document.addEventListener("sent", follow);
