// What a browser allows only over HTTPS: a worker that keeps the pad, and a screen that stays on.

// Resolves to the worker's registration, or to nothing.
export const worker = navigator.serviceWorker?.register("/service-worker.js").catch(() => {});

let lock = null;
async function stayAwake() {
  const wanted = document.querySelector("[data-awake]") && !document.hidden;
  if (!wanted) await lock?.release();
  else if (!lock || lock.released) lock = await navigator.wakeLock?.request("screen").catch(() => null);
}
for (const event of ["visibilitychange", "updated", "shown"]) document.addEventListener(event, stayAwake);
stayAwake();
