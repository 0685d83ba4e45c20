// What a browser allows only over HTTPS: pages kept for when there is no connection, and a screen that stays on.
import { left } from "./page.js";

if ("serviceWorker" in navigator) {
  navigator.serviceWorker.register("/service-worker.js").catch(() => {});
  // A page that was still loading when the worker started, as the scoreboard is just after joining, is missed by it.
  navigator.serviceWorker.ready.then(({ active }) => navigator.serviceWorker.controller || active.postMessage("claim"));

  // Fetching a page is enough for the worker to keep it.
  const keep = async ({ type } = {}) => {
    const pages = document.querySelector("[data-keep]")?.dataset.keep.trim().split(" ");
    if (!pages || !navigator.serviceWorker.controller) return;
    // This page itself may have come before the worker did, or be in the cache of a release that is on its way out.
    if (type === "controllerchange" || !(await caches.match(location.pathname, { ignoreVary: true }))) pages.push(location.pathname);
    for (const page of pages) fetch(page).catch(() => {});
  };
  navigator.serviceWorker.addEventListener("controllerchange", keep);
  document.addEventListener("updated", keep);
  keep();

  for (const name of left ? await caches.keys() : []) if (name.endsWith(`/club/${left}`)) await caches.delete(name);
}

let lock = null;
async function stayAwake() {
  const wanted = document.querySelector("[data-awake]") && !document.hidden;
  if (!wanted) await lock?.release();
  else if (!lock || lock.released) lock = await navigator.wakeLock?.request("screen").catch(() => null);
}
for (const event of ["visibilitychange", "updated"]) document.addEventListener(event, stayAwake);
stayAwake();
