// Keeps Save and the total above the phone's number pad, and adds the + and − keys that the pad lacks.

function addKeys(bar, signal) {
  const keys = bar.querySelectorAll("[data-key]");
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

export function startKeypad(signal) {
  const bar = document.querySelector("[data-above-keypad]");
  addKeys(bar, signal);
  for (const change of ["resize", "scroll"]) visualViewport.addEventListener(change, () => lift(bar), { signal });
}
