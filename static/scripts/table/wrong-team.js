// Piles that were tapped for the wrong team can follow the phone to the right one, while neither team has a saved count.
import { tell } from "../blanks.js";
import { moveCount } from "./drafts.js";
import { form, meldsOf, onRedraw, shownPanel } from "./panel.js";

function isUnsaved(panel) {
  const { state = "returned" } = form.querySelector(`[data-tab][value="${panel.dataset.panel}"]`).dataset;
  return panel.dataset.savedAt === "0" && state === "returned";
}

export function startWrongTeam() {
  let shown, before;
  const canMove = () => before && meldsOf(before).length > 0 && !("typed" in shown.dataset) && [before, shown].every(isUnsaved);
  onRedraw((panel) => {
    if (panel !== shown) [before, shown] = [shown, panel];
    tell(panel, { movable: canMove(), from: before?.dataset.name });
  });
  form.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-if=movable]") || !canMove()) return;
    moveCount(before, shownPanel());
    shown.querySelector("[data-piles]").lastElementChild.focus({ preventScroll: true });
  });
}
