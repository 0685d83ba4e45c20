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

// The address may carry other teams' typing, which the drafts now hold.
history.replaceState(null, "", `?team=${form.elements.team.value}`);
