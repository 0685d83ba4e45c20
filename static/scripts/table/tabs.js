// Moves between teams on the count page without asking the server.

const form = document.querySelector("[data-count]");

function show(number) {
  for (const tab of form.querySelectorAll("[data-tab]")) tab.setAttribute("aria-pressed", tab.value === number);
  for (const panel of form.querySelectorAll("[data-panel]")) {
    panel.hidden = panel.dataset.panel !== number;
    if (panel.hidden) continue;
    form.querySelector("[data-opening]").textContent = panel.dataset.minimum;
    form.querySelector("[data-save]").textContent = panel.dataset.button;
  }
  form.elements.team.value = number;
  history.replaceState(null, "", `?team=${number}`);
  form.dispatchEvent(new Event("redraw"));
}

form.addEventListener("click", (event) => {
  const tab = event.target.closest("[data-tab]");
  if (!tab) return;
  event.preventDefault();
  show(tab.value);
});

// A copy kept for when there is no connection may have been drawn for another team.
function showAsked() {
  const asked = new URLSearchParams(location.search).get("team");
  const known = [...form.querySelectorAll("[data-tab]")].some((tab) => tab.value === asked);
  show(known ? asked : form.elements.team.value);
}
form.addEventListener("shown", showAsked);
showAsked();
