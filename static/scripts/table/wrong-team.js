// Piles that were tapped for the wrong team can follow the phone to the right one, while neither team has a saved count.
import { tell } from "../blanks.js";
import { get } from "../store.js";
import { moveCount } from "./drafts.js";
import { byMelds, form, meldsOf, onRedraw, placeOf, shownPanel } from "./panel.js";

// A count that is on its way may be with the club already, and both teams would then get it.
function isOnItsWay(panel) {
  const waiting = get("waiting", placeOf(panel));
  return Boolean((waiting && !waiting.returned) || form.querySelector("[data-save][aria-busy]"));
}

function isUnsaved(panel) {
  const { state = "returned" } = form.querySelector(`[data-tab][value="${panel.dataset.panel}"]`).dataset;
  return panel.dataset.savedAt === "0" && state === "returned" && !isOnItsWay(panel);
}

export function startWrongTeam() {
  let shown, before;
  const canMove = () => before && byMelds(before) && meldsOf(before).length > 0 && !("typed" in shown.dataset) && [before, shown].every(isUnsaved);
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
