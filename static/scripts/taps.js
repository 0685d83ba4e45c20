// Notes each card of the opening check at once, so quick taps are never lost while the server answers.

const form = document.querySelector("[data-taps]");
const warning = form.querySelector("[data-out-of-touch]");

form.addEventListener("submit", (event) => {
  event.preventDefault();
  form.elements.taps.value += ` ${event.submitter.value}`;
  form.dispatchEvent(new Event("tapped"));
});

form.addEventListener("htmx:configRequest", (event) => {
  delete event.detail.parameters.tap;
  history.replaceState(null, "", `?${new URLSearchParams({ taps: form.elements.taps.value })}`);
});
form.addEventListener("htmx:afterSwap", () => (warning.hidden = true));
for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  form.addEventListener(failure, () => (warning.hidden = false));
}
