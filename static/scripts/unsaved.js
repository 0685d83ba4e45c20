// A long form: asks before its changes are left behind.

const form = document.querySelector("[data-unsaved]");
let changed = form.dataset.unsaved;

form.addEventListener("input", () => {
  changed = "yes";
  form.dataset.unsaved = changed;
});
// With no connection, Save and Back lead nowhere.
document.addEventListener("stayed", () => (form.dataset.unsaved = changed));
document.addEventListener("click", (event) => {
  if (!event.target.closest(".back")) return;
  if (form.dataset.unsaved && form.dataset.ifLeft && !confirm(form.dataset.ifLeft)) event.preventDefault();
  else form.dataset.unsaved = "";
});
addEventListener("beforeunload", (event) => form.dataset.unsaved && event.preventDefault());
form.addEventListener("submit", () => (form.dataset.unsaved = ""));
