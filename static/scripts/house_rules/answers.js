// A common answer fills its boxes at once, and is marked for as long as they hold it.

const form = document.querySelector("[data-editor]");
const boxes = (answer) => [...new URLSearchParams(answer.value)].map(([name, text]) => [form.elements.namedItem(name), text]);

form.addEventListener("click", (event) => {
  const answer = event.target.closest("[name=answer]");
  if (!answer) return;
  event.preventDefault();
  for (const [box, text] of boxes(answer)) box.value = text;
  form.dispatchEvent(new Event("input"));
});

form.addEventListener("input", () => {
  for (const answer of form.querySelectorAll("[name=answer]")) {
    answer.setAttribute("aria-pressed", boxes(answer).every(([box, text]) => box.value.replaceAll(",", "").trim() === text));
  }
});
