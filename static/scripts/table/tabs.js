// Moves between teams, and between the two steps of counting by melds, without asking the server.
// The address says where the page is, so reload stays there and Back returns from the second step to the first.
import { tell } from "../blanks.js";
import { addressed, here } from "../reach.js";
import { written } from "../rules/words.js";
import { all, form, panels, redraw, shownPanel } from "./panel.js";

const DOUBLE_TAP = 600;
const addressOf = (team, step) => addressed(`${form.getAttribute("action")}?team=${team}${step === "left" ? "&step=left" : ""}`);

function draw(team, step) {
  for (const tab of all(form, "[data-tab]")) tab.setAttribute("aria-pressed", tab.value === team);
  for (const panel of panels) panel.hidden = panel.dataset.panel !== team;
  const { name, minimum, button } = shownPanel().dataset;
  tell(form.querySelector("header"), { name, minimum: written(Number(minimum)) });
  form.querySelector("[data-save]").textContent = button;
  form.elements.team.value = team;
  form.dataset.showing = step === "left" ? "left" : "table";
  redraw();
}

export function show(team, step) {
  const same = team === form.elements.team.value && step === form.dataset.showing;
  history.replaceState(same || history.state?.floor ? history.state : null, "", addressOf(team, step));
  draw(team, step);
}

function begin() {
  scrollTo(0, 0);
  form.querySelector("h1").focus({ preventScroll: true });
}

// Save takes the place of Next, and must not get the second of two quick taps.
function holdSave() {
  const held = form.querySelector("[data-save]").animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP);
  form.addEventListener("input", () => held.cancel(), { once: true });
}

function follow(event) {
  const [key, team] = [event.target.closest("[data-tab], [data-to-step]"), form.elements.team.value];
  if (!key) return;
  event.preventDefault();
  if ("tab" in key.dataset) {
    key.closest("details").open = false;
    show(key.value, "table");
  } else if (key.dataset.toStep === "left") {
    history.pushState({ afterTable: true }, "", addressOf(team, "left"));
    draw(team, "left");
    holdSave();
  } else if (history.state?.afterTable) history.back();
  else show(team, "table");
  begin();
}

function showAsked() {
  if (here().pathname !== form.getAttribute("action")) return;
  const asked = here().searchParams;
  const known = panels.some((panel) => panel.dataset.panel === asked.get("team"));
  if (known) show(asked.get("team"), asked.get("step") ?? "table");
  else show(form.elements.team.value, form.dataset.showing);
}

export function startTabs(signal) {
  form.addEventListener("click", follow);
  addEventListener("popstate", showAsked, { signal });
  showAsked();
}
