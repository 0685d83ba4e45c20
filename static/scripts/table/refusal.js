// Brings a refusal into view, which autofocus doesn't do on an iPhone, and leads from it to its own box.
import { all, form, shownPanel } from "./panel.js";
import { show } from "./tabs.js";

const inView = (part) => part.getClientRects().length > 0;

// It may be on the other step of counting by melds.
function find(selector) {
  for (const step of new Set([form.dataset.showing, "table", "left"])) {
    show(form.elements.team.value, step);
    const found = all(shownPanel(), selector).find(inView);
    if (found) return found;
  }
}

function goTo(part, control) {
  control.focus({ preventScroll: true });
  part.scrollIntoView({ block: part.offsetHeight > innerHeight / 2 ? "start" : "center" });
}

export function showRefusal() {
  const alert = find("[role=alert]");
  if (alert) goTo(alert, alert);
}

export function startRefusals() {
  form.addEventListener("click", (event) => {
    const fix = event.target.closest("[data-fix]");
    if (!fix) return;
    event.preventDefault();
    fix.closest("[role=alert]").hidden = true;
    const box = find(`[data-about~="${fix.dataset.fix}"]`);
    box?.querySelector(".odd")?.closest("button").click();
    if (box) goTo(box, box.querySelector("[aria-pressed=true], :checked") ?? box.querySelector("input, button") ?? box);
  });

  // What was said of a box is no longer true once it changes.
  form.addEventListener("input", ({ target }) => {
    const box = target.closest(".asked");
    box?.classList.remove("asked");
    for (const input of box ? all(box, "[aria-invalid]") : []) input.removeAttribute("aria-invalid");
    if (target.name?.endsWith("-melds")) shownPanel().querySelector("[data-about-piles]")?.remove();
  });

  if (form.dataset.answered) showRefusal();
}
