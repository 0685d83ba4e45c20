// A button waits for the reply to typing, which would otherwise put an older draft over the one that the button makes.

const form = document.querySelector("[data-editor]");
const keeper = form.querySelector("[data-keeper]");
let held = null;

form.addEventListener("submit", (event) => {
  held = keeper.matches(".htmx-request") ? event.submitter : null;
  if (held) event.preventDefault();
});

function release() {
  // The reply may have drawn the button afresh.
  const button = held && [...form.elements].find(({ name, value }) => name === held.name && value === held.value);
  if (button) form.requestSubmit(button);
}
keeper.addEventListener("htmx:afterRequest", () => setTimeout(release));
