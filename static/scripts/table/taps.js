// Notes each card of the opening check at once, so quick taps are never lost while the server answers.

const form = document.querySelector("[data-taps]");
const warning = form.querySelector("[data-out-of-touch]");
const PATIENCE = 8000;
let asking = null;

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  form.elements.taps.value += ` ${event.submitter.value}`;
  history.replaceState(null, "", `?${new URLSearchParams({ taps: form.elements.taps.value })}`);
  asking?.abort();
  const mine = new AbortController();
  asking = mine;
  setTimeout(() => mine.abort(), PATIENCE);
  const html = await fetch(location.href, { signal: mine.signal }).then((reply) => reply.text()).catch(() => "");
  if (asking !== mine) return;
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelectorAll("[data-checked]");
  // A Wi-Fi login page answers too, but without these parts.
  warning.hidden = fresh.length > 0;
  const focused = document.activeElement.closest("[data-checked]") && document.activeElement.value;
  for (const part of fresh) document.getElementById(part.id).replaceChildren(...part.childNodes);
  if (focused) form.querySelector(`[data-checked] [value="${focused}"]`)?.focus({ preventScroll: true });
});
