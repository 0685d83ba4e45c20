// Keeps Save and the total above the phone's number pad, adds the + and − keys that the pad lacks, and answers its Enter.

const bar = document.querySelector("[data-above-keypad]");
const keys = [...bar.querySelectorAll("[data-key]")];
let field = null;

function follow({ target }) {
  if (bar.contains(target)) return;
  field = target.dataset?.keys ? target : null;
  for (const key of keys) key.hidden = !field?.dataset.keys.includes(key.dataset.key);
}
document.addEventListener("focusin", follow);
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

// An iPhone slides its pad over the page, where other phones shrink the page.
function lift() {
  const covered = visualViewport.scale > 1 ? 0 : innerHeight - visualViewport.height - visualViewport.offsetTop;
  bar.style.bottom = `${Math.max(covered, 0)}px`;
}
visualViewport.addEventListener("resize", lift);
visualViewport.addEventListener("scroll", lift);

// Enter goes on to the next box, and from the last to Save. A bare total is a whole count, so there it saves.
bar.closest("form").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input[type=text]")) return;
  event.preventDefault();
  const save = bar.querySelector("[data-save]");
  const boxes = [...event.target.closest("[data-panel]").querySelectorAll("input[type=text]")].filter((box) => box.offsetParent);
  if (event.target.enterKeyHint === "send") save.click();
  else (boxes.slice(boxes.indexOf(event.target) + 1).find((box) => !box.value) ?? save).focus();
});
