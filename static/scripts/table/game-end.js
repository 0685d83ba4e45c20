// Brings in what a finished game changed, which is too slow to draw with the scoreboard, and shares its result.
import { settling } from "../live.js";

let loaded = {};

async function load() {
  const card = document.querySelector("[data-aftermath]");
  if (!card) loaded = {};
  if (!card || (loaded.card === card && loaded.asOf === card.dataset.asOf)) return;
  const mine = { card, asOf: card.dataset.asOf };
  loaded = mine;
  try {
    const reply = await fetch(card.dataset.aftermath);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (loaded !== mine || !card.dataset.aftermath) return;
    const rows = page.querySelector("[data-changes]").children;
    mine.message = page.querySelector("[data-message]").value;
    settling(() => card.replaceChildren(...rows));
  } catch {
    // The link that is there leads to the same page.
  }
}

// Plain http has no share sheet, and there the link leads to the text.
document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-share]");
  if (!link || !navigator.share || !loaded.message) return;
  event.preventDefault();
  navigator.share({ text: loaded.message }).catch(({ name }) => name === "AbortError" || location.assign(link.href));
});

document.addEventListener("updated", load);
load();
