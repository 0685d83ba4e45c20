// Asks how far a long job has come without leaving the page. A reload would swallow a tap on Back,
// and with no connection would end on the browser's error page.
import { ask } from "../reach.js";

const card = document.querySelector("[data-asks]");
const { asks, seconds } = card.dataset;

// Says whether to ask again.
async function look() {
  // The redirect leads to the result, which is given only once.
  const reply = await ask(asks, { headers: { Accept: "application/xhtml+xml" }, redirect: "manual" });
  if (reply.status > 500) return true;
  const now = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("[data-asks]");
  if (!now) return false;
  card.querySelector("b").textContent = now.querySelector("b").textContent;
  card.querySelector("progress").value = now.querySelector("progress").value;
  return true;
}

async function keepAsking() {
  if (await look().catch(() => true)) setTimeout(keepAsking, seconds * 1000);
  else location.replace(asks);
}
setTimeout(keepAsking, seconds * 1000);
