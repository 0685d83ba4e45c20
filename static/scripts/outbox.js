// Sends what waits on this phone, until the server answers: the pad's changes, and then counts as they were typed.
// A typed count is from the server's own count page, of this release or an earlier one, and only the server judges it.
// The server knows a repeat by its key, and by the time of the press when a request arrives after its own correction.
import { causes, sendChanges, someCanGo } from "./changes.js";
import { saved } from "./page.js";
import { ask, token } from "./reach.js";
import { changed, changesOf, get, keepGame, put, remove, textOf, typedCounts } from "./store.js";

const RETRY = 2500;
export const asking = document.querySelector("[data-answered]");
let sending = false;
let askAfterHeld = false;
let timer;

const announce = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

// The count may have been changed and saved again while its earlier self was on the way.
const stillWaiting = (entry) => get("waiting", entry.place)?.at === entry.at;

export function forget(entry) {
  remove("waiting", entry.place);
  if (textOf("draft", entry.place) === entry.draft) remove("draft", entry.place);
}

async function send(entry, renewed = false) {
  const body = new URLSearchParams([...entry.fields, ["pressed", entry.at], ["csrfmiddlewaretoken", token()]]);
  try {
    const reply = await ask(entry.url, { method: "POST", body, headers: { Accept: "application/json" } });
    if (reply.status === 404) return { cause: "shut-out" };
    if (reply.status === 400 || reply.status === 500) return { cause: "server" };
    if (reply.status === 403) {
      // Opening the page renews the form token, unless the phone may no longer score.
      if (!(await ask(entry.url)).ok) return { cause: "shut-out" };
      return renewed ? { cause: "lost" } : send(entry, true);
    }
    const answer = await reply.json();
    if (answer.key === entry.key) return answer;
  } catch {
    // No connection, or a Wi-Fi login page in place of the server.
  }
  return { cause: "lost" };
}

// True if some could not go.
async function sendTyped() {
  const heldUp = new Set();
  for (const entry of typedCounts().filter((each) => !each.returned)) {
    // It may have been discarded or changed while the ones before it were on their way.
    if (!stillWaiting(entry)) continue;
    // One game's counts go in order. Another club's trouble doesn't hold them up.
    const [asOf, behind] = [Date.now(), heldUp.has(entry.game) || changesOf(entry.game).some((change) => !change.held)];
    const answer = behind ? { cause: "lost" } : await send(entry);
    if (answer.game) keepGame(answer.game, asOf);
    if (!stillWaiting(entry)) continue;
    if (!behind) causes.set(entry.game, answer.cause);
    if (answer.outcome === "saved") forget(entry);
    else if (answer.outcome !== "returned" || !put("waiting", entry.place, { ...entry, returned: true })) heldUp.add(entry.game);
    announce(answer.outcome ? "sent" : "held", { entry, answer });
  }
  return heldUp.size > 0;
}

export async function flush(heldToo = false) {
  askAfterHeld ||= heldToo;
  if (sending) return;
  sending = true;
  clearTimeout(timer);
  const [had, all] = [someCanGo(), askAfterHeld];
  askAfterHeld = false;
  await sendChanges(all);
  if (had && !someCanGo()) announce("delivered");
  const stuck = (await sendTyped()) || (had && someCanGo());
  sending = false;
  changed();
  if (someCanGo() || askAfterHeld || typedCounts().some((each) => !each.returned)) timer = setTimeout(flush, stuck ? RETRY : 0);
}

// The count has reached the server as a plain form, and this page is the reply: saved, or shown with its question.
// Two counts in conflict both look complete, so that question is kept until it is settled.
for (const entry of typedCounts().filter(({ key }) => key === (asking?.dataset.answered ?? saved))) {
  const unsettled = asking && "unsettled" in asking.dataset;
  if (!(unsettled && put("waiting", entry.place, { ...entry, returned: true, unsettled }))) remove("waiting", entry.place);
}

// A page may be older than the form token.
document.addEventListener("submit", ({ target }) => {
  const field = target.elements.csrfmiddlewaretoken;
  if (field && token()) field.value = token();
});

// By the first of these the page's other scripts are listening for the replies.
for (const news of ["DOMContentLoaded", "visibilitychange", "updated"]) document.addEventListener(news, () => flush(true));
document.addEventListener("refreshed", () => flush());
addEventListener("online", () => flush());
