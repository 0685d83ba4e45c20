// No link, form or Back leads off to the browser's error page, from which there is no way back.
// What the pad can do goes on there. Anything else says that it needs the server, and stays.
import { isLost, keptPad, onPad, PAD, padHas, reachable } from "./reach.js";
import { pass } from "./store.js";

const HEARTBEAT = 4000;
const LONG_ENOUGH_TO_READ = 8000;
const root = document.documentElement;
const hasWorker = () => Boolean(navigator.serviceWorker?.controller);
let checking = null;
let cleared = null;
let timer;

function stay() {
  root.dataset.needsIt = "";
  document.dispatchEvent(new Event("stayed"));
  clearTimeout(timer);
  timer = setTimeout(() => delete root.dataset.needsIt, LONG_ENOUGH_TO_READ);
}
document.addEventListener("pointerdown", ({ target }) => target.closest(".needs-it") || delete root.dataset.needsIt);

export const padWouldOpen = async (path) => !onPad && padHas(path) && Boolean(await keptPad());

// A second tap on the same thing, while the first is being checked, is the same wish.
async function check(control, address, go, fields) {
  if (checking === control) return;
  checking = control;
  const good = await reachable();
  const onward = !good && (await padWouldOpen(address.pathname));
  if (checking !== control) return;
  checking = null;
  if (good) {
    cleared = control;
    go();
    cleared = null;
  } else if (onward) {
    pass("handed", fields);
    location.assign(`${PAD}#${address.pathname}${address.search}${address.hash}`);
  } else stay();
}

// On the window, so that the page's own scripts have had their turn.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || link === cleared || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const samePage = link.hash && link.pathname + link.search === location.pathname + location.search;
  if (link.origin !== location.origin || link.protocol === "blob:" || samePage || link.pathname === PAD) return;
  // A worker leads to the pad by itself.
  if (hasWorker() && !isLost() && !onPad) return;
  event.preventDefault();
  check(link, link, () => (link.isConnected ? link.click() : location.assign(link.href)), null);
});

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (form === cleared || event.defaultPrevented) return;
  event.preventDefault();
  const fields = Object.fromEntries([...new FormData(form), ...(submitter?.name ? [[submitter.name, submitter.value]] : [])]);
  const address = new URL(form.getAttribute("action") ?? "", location.href);
  const meant = () => `${form.getAttribute("action")} ${submitter?.value}`;
  const tapped = meant();
  // A live page may have made the button into another meanwhile.
  check(form, address, () => form.isConnected && meant() === tapped && form.requestSubmit(submitter?.form ? submitter : null), fields);
});

// With no worker, Back would ask the server for the page before. So a step is put in its way, where it can be checked.
let [stepped, leaving] = [false, false];
export function holdBack() {
  if (stepped || hasWorker() || history.state || !document.referrer.startsWith(location.origin)) return;
  stepped = true;
  history.replaceState({ floor: true }, "");
  history.pushState(null, "");
}

addEventListener("popstate", async ({ state }) => {
  if (!state?.floor || leaving) return;
  leaving = true;
  if (await reachable()) history.back();
  else if (history.state?.floor) {
    history.pushState(null, "");
    if (document.dispatchEvent(new Event("turned-back", { cancelable: true }))) stay();
  }
  leaving = false;
});
for (const news of ["polled", "probed"]) document.addEventListener(news, () => isLost() && holdBack());

// A live page knows by its polls whether it is in touch, and a page with a worker needn't know until it is lost.
async function beat() {
  if (!document.hidden && (isLost() || !isSecureContext)) await reachable();
  setTimeout(beat, HEARTBEAT);
}
if (!onPad && !document.querySelector("meta[name=live]")) setTimeout(beat, HEARTBEAT);

// A page brought back from memory may show old scores.
addEventListener("pageshow", async ({ persisted }) => {
  if (!persisted || onPad) return;
  if (await reachable()) location.reload();
  else if (await padWouldOpen(location.pathname)) location.replace(`${PAD}#${location.pathname}${location.search}`);
});
