// Typing replaces the number in a box. Enter goes to the next box in view, and never sends the form.

const form = document.querySelector("[data-editor]");
const inView = (box) => box.offsetParent && !box.closest("details:not([open])");

form.addEventListener("focusin", ({ target }) => target.inputMode === "numeric" && target.select());

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  event.preventDefault();
  const fields = [...form.querySelectorAll("input")];
  const next = fields.slice(fields.indexOf(event.target) + 1).find((box) => box.type === "text" && inView(box));
  if (next) next.focus();
  else if (event.target.type === "text") event.target.blur();
});
