// Keeps Save and the total above the phone's number pad, and adds the + and − keys that the pad lacks.
import { all, form, shownPanel } from "./panel.js";

function addKeys(bar, signal) {
  const keys = all(bar, "[data-key]");
  let field = null;
  function follow({ target }) {
    if (bar.contains(target)) return;
    field = target.dataset?.keys ? target : null;
    for (const key of keys) key.hidden = !field?.dataset.keys.includes(key.dataset.key);
  }
  document.addEventListener("focusin", follow, { signal });
  follow({ target: document.activeElement });

  for (const key of keys) {
    // The field keeps the focus, so the pad stays open.
    key.addEventListener("mousedown", (event) => event.preventDefault());
    key.addEventListener("click", () => {
      field.focus();
      field.setRangeText(key.dataset.key, field.selectionStart, field.selectionEnd, "end");
      field.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
}

// An iPhone slides its pad over the page, where other phones shrink the page.
function lift(bar) {
  const covered = visualViewport.scale > 1 ? 0 : innerHeight - visualViewport.height - visualViewport.offsetTop;
  bar.style.bottom = `${Math.max(covered, 0)}px`;
}

// Enter goes on to the next empty box, and then to Save. A bare total is a whole count, so there it saves.
function goOn(event) {
  if (event.key !== "Enter" || !event.target.matches("input[type=text]")) return;
  event.preventDefault();
  const [boxes, save] = [all(shownPanel(), "input[type=text]").filter((box) => box.offsetParent), form.querySelector("[data-save]")];
  if (event.target.enterKeyHint === "send") save.click();
  else (boxes.slice(boxes.indexOf(event.target) + 1).find((box) => !box.value) ?? save).focus();
}

export function startKeypad(signal) {
  const bar = form.querySelector("[data-above-keypad]");
  addKeys(bar, signal);
  for (const change of ["resize", "scroll"]) visualViewport.addEventListener(change, () => lift(bar), { signal });
  form.addEventListener("keydown", goOn);
}
