// A change reads the sheet again at once, and the page stays where the person is.
import { reachable } from "../reach.js";
import { pass, passed } from "../store.js";

const DOUBLE_TAP = 500;
const form = document.querySelector("[data-preview]");
let pressed = null;
let before = null;
// Nothing here is animated, so a new element needs none of the old one's attributes.
window.htmx.config.attributesToSettle = [];

function readAgain(control, values = control?.matches("button[name]") ? { [control.name]: control.value } : {}) {
  pressed = control;
  // A failure is answered below, by its own event.
  window.htmx.ajax("post", location.pathname, { source: form, values }).catch(() => {});
}

form.addEventListener("change", ({ target }) => readAgain(target));
form.addEventListener("submit", (event) => {
  if (event.submitter?.name === "import") return;
  event.preventDefault();
  readAgain(event.submitter);
});

form.addEventListener("htmx:beforeSwap", (event) => {
  if (event.detail.isError) return;
  // The import has begun elsewhere, or the file has gone. The whole page can say which.
  if (!event.detail.serverResponse.includes("data-preview")) {
    event.preventDefault();
    pass(location.pathname, null);
    location.reload();
    return;
  }
  const held = [pressed, pressed?.closest("section[id]")].filter((each) => each?.id);
  before = {
    open: [...form.querySelectorAll("details[open]")].map(({ id }) => id),
    places: held.map((each) => [each.id, each.getBoundingClientRect().top]),
  };
});

form.addEventListener("htmx:afterSwap", () => {
  if (!before) return;
  const { open, places } = before;
  before = null;
  keepAnswers();
  // Another question, or the button that undoes this one, may now be under the thumb.
  if (pressed?.matches("button")) form.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP);
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  if (pressed?.name === "answer") {
    scrollTo(0, 0);
    (document.getElementById("question") ?? document.getElementById("reading")).focus({ preventScroll: true });
  } else if (pressed?.name === "show") {
    document.getElementById("sheet").scrollIntoView();
    document.getElementById("sheet").focus({ preventScroll: true });
  } else stay(places);
});

// What lies above may have grown or shrunk, and not every browser makes up for that.
function stay(places) {
  const [id, top] = places.find(([each]) => document.getElementById(each)) ?? [];
  if (id) scrollBy(0, document.getElementById(id).getBoundingClientRect().top - top);
  if (document.activeElement === document.body) document.getElementById(pressed?.dataset.then ?? id ?? "reading")?.focus({ preventScroll: true });
}

// What was changed is still in the form, and goes with the next change or with the main button.
for (const failure of ["htmx:sendError", "htmx:timeout"]) form.addEventListener(failure, reachable);
// The whole page can say what went wrong.
form.addEventListener("htmx:responseError", () => {
  pass(location.pathname, null);
  form.submit();
});

// The server holds only the file, so this tab holds the answers across a reload, or a look at a game and Back.
function keepAnswers() {
  pass(location.pathname, { told: form.elements.told.value, season: form.elements.season?.value ?? "" });
}

const earlier = passed(location.pathname);
if (form.dataset.preview === "answered") keepAnswers();
else if (earlier) {
  // In the form too, so that an early tap on the main button can't import the sheet as it was first read.
  form.elements.told.value = earlier.told;
  if (form.elements.season) form.elements.season.value = earlier.season;
  readAgain(null, earlier);
}
