// What every page does: Back, reload, printing, closing the More menu and keeping the screen on.
import { get, ids, remove } from "./store.js";

// Make this page a plain visit, so reload and Back never ask to send a form again.
// A reply names the key of the count that it saved, and only then is the phone's copy dropped.
const [, news, value] = location.hash.match(/^#(saved|left)=([\w-]+)$/) ?? [];
export const saved = news === "saved" ? value : undefined;
export const left = news === "left" ? value : undefined;
for (const place of saved ? ids("draft") : []) if (get("draft", place)?.key === saved) remove("draft", place);
history.replaceState(null, "", news ? location.pathname + location.search : location.href);

function closeMenu() {
  const menu = document.querySelector(".more-menu[open]");
  if (!menu) return;
  menu.open = false;
  menu.querySelector("summary").focus();
}

document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());
document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) {
    closeMenu();
    print();
  }
  if (target.matches("[data-select]")) target.select();
});

// Browsers allow this only over HTTPS.
let lock = null;
async function stayAwake() {
  const wanted = document.querySelector("[data-awake]") && !document.hidden;
  if (!wanted) await lock?.release();
  else if (!lock || lock.released) lock = await navigator.wakeLock?.request("screen").catch(() => null);
}
for (const event of ["visibilitychange", "updated", "shown"]) document.addEventListener(event, stayAwake);
stayAwake();
