// What a browser allows only over HTTPS: pages kept for when there is no connection, and a screen that stays on.

if ("serviceWorker" in navigator) {
  navigator.serviceWorker.register("/service-worker.js").catch(() => {});

  // Fetching a page is enough for the worker to keep it.
  const keep = () => {
    const pages = document.querySelector("[data-keep]")?.dataset.keep.trim().split(" ") ?? [];
    if (navigator.serviceWorker.controller) for (const page of pages) fetch(page).catch(() => {});
  };
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (document.querySelector("[data-keep]")) fetch(location.pathname).then(keep, () => {});
  });
  document.addEventListener("updated", keep);
  keep();

  const left = document.documentElement.dataset.left;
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
