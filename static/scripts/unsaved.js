// A long form: asks before its changes are left behind, and keeps its place when a row is added or removed.

const form = document.querySelector("[data-unsaved]");
const PLACE = "scrolled";
let changed = form.dataset.unsaved;

form.addEventListener("input", () => {
  changed = "yes";
  form.dataset.unsaved = changed;
});
// With no connection, Save and Back lead nowhere.
document.addEventListener("stayed", () => (form.dataset.unsaved = changed));
document.addEventListener("click", (event) => {
  if (!event.target.closest(".back, [data-cancel]")) return;
  if (form.dataset.unsaved && form.dataset.ifLeft && !confirm(form.dataset.ifLeft)) event.preventDefault();
  else form.dataset.unsaved = "";
});
addEventListener("beforeunload", (event) => form.dataset.unsaved && event.preventDefault());

form.addEventListener("submit", ({ submitter }) => {
  form.dataset.unsaved = "";
  if (!submitter?.matches("[data-reshapes]")) return;
  // Rows come and go in other parts too, so the place is kept from the top of this part.
  const part = submitter.closest("section");
  sessionStorage.setItem(PLACE, JSON.stringify([part.id, part.getBoundingClientRect().top]));
  submitter.removeAttribute("formaction");
});

const [id, top] = JSON.parse(sessionStorage.getItem(PLACE)) ?? [];
sessionStorage.removeItem(PLACE);
if (id) scrollBy(0, document.getElementById(id).getBoundingClientRect().top - top);
