// A name shows as ticked at once, and the ticks go to the club one after another.
import { tell } from "../blanks.js";
import { ask } from "../reach.js";

const notice = document.querySelector("[data-unticked]");
// By player, what this phone has said and the club has not yet confirmed.
const waiting = new Map();
const unsaved = new Map();
const A_DOUBLE_TAP = 500;
let sending = Promise.resolve();
let last = {};

function show(id, here) {
  const button = document.getElementById(`player-${id}`);
  if (!button) return;
  button.name = here ? "left" : "came";
  button.setAttribute("aria-pressed", here);
}

async function send(form, id, wish) {
  const body = new FormData(form);
  body.set(wish.here ? "came" : "left", id);
  const reply = await ask(form.action, { method: "POST", body, headers: { "Scorekeeper-Tick": "yes" } }).catch(() => null);
  const outcome = reply?.headers.get("Scorekeeper-Tick");
  // The page that comes back says why.
  if (outcome === "refused") return location.reload();
  if (waiting.get(id) !== wish) return;
  waiting.delete(id);
  if (outcome) unsaved.delete(id);
  else {
    show(id, !wish.here);
    last = {};
    unsaved.set(id, wish.name);
  }
  tell(notice, { names: [...unsaved.values()].join(", ") }).hidden = !unsaved.size;
  document.dispatchEvent(new Event("sent"));
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (!form.matches("[data-ticks]")) {
    // A draw must count everyone who has been tapped.
    if (!waiting.size) return;
    event.preventDefault();
    sending.then(() => unsaved.size || form.requestSubmit(button));
    return;
  }
  event.preventDefault();
  if (last.id === button.value && event.timeStamp - last.at < A_DOUBLE_TAP) return;
  last = { id: button.value, at: event.timeStamp };
  const [id, wish] = [button.value, { here: button.name === "came", name: button.textContent }];
  waiting.set(id, wish);
  show(id, wish.here);
  sending = sending.then(() => send(form, id, wish));
});

document.addEventListener("updated", () => {
  for (const [id, { here }] of waiting) show(id, here);
});
