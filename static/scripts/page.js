// What every page does: Back, reload, printing, double taps, closing the More menu and keeping the screen on.
import { get, ids, pass, passed, remove } from "./store.js";

// Make this page a plain visit, so reload and Back never ask to send a form again.
// A reply names the key of the count that it saved, and only then is the phone's copy dropped.
const [, news, value] = location.hash.match(/^#(saved|left)=([\w-]+)$/) ?? [];
export const saved = news === "saved" ? value : undefined;
export const left = news === "left" ? value : undefined;
for (const place of saved ? ids("draft") : []) if (get("draft", place)?.key === saved) remove("draft", place);
history.replaceState(null, "", news ? location.pathname + location.search : location.href);

// The second of two taps may come down after the next page has arrived, on something that it was not aimed at.
// The system counts a mouse's clicks across pages. A finger is known by its time and place.
const [DOUBLE_TAP, FINGERTIP] = [600, 30];
let [earlier, down] = [passed("tap"), null];
addEventListener("pointerdown", ({ x, y, pointerType }) => {
  down = { x, y, at: Date.now(), finger: pointerType === "touch" };
}, true);
addEventListener("click", (event) => {
  if (!event.detail || !down) return;
  const again = earlier && down.finger && Math.abs(down.at - earlier.at) < DOUBLE_TAP && Math.hypot(down.x - earlier.x, down.y - earlier.y) < FINGERTIP;
  if (again || (earlier && !down.finger && event.detail > 1)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  earlier = null;
  pass("tap", { ...down, at: Date.now() });
}, true);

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
