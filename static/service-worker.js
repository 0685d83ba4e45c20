// Serves a game's pages from the phone when the server can't be reached. Saves never pass through here.

// /service-worker.js sets RELEASE and imports this, because only a script at the root can serve every page.
const FILES = `${RELEASE.name}/files`;
const PATIENCE = 4000;

addEventListener("install", (event) => {
  event.waitUntil(caches.open(FILES).then((cache) => cache.addAll([...RELEASE.files, RELEASE.offline])).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const old = (name) => !name.startsWith(`${RELEASE.name}/`);
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(old).map((name) => caches.delete(name)))).then(() => clients.claim()));
});

addEventListener("message", (event) => event.waitUntil(clients.claim()));

const kept = (path) => caches.match(path, { ignoreVary: true });

async function fromServer(request, path) {
  const response = await fetch(request);
  const club = response.headers.get("Scorekeeper-Keep");
  // After a redirect it is another page. A phone with no room for the copy still gets the answer.
  if (club && !response.redirected) {
    await caches.open(`${RELEASE.name}/club/${club}`).then((cache) => cache.put(path, response.clone())).catch(() => {});
  }
  // The phone has been shut out, or the game is gone.
  if (response.status === 404) for (const name of await caches.keys()) await (await caches.open(name)).delete(path);
  return response;
}

async function lastScoreboard() {
  for (const name of await caches.keys()) {
    const pages = await (await caches.open(name)).keys();
    const last = pages.findLast((page) => /\/games\/\w+\/$/.test(page.url));
    if (last) return Response.redirect(last.url);
  }
}

async function page(request, path) {
  const copy = await kept(path);
  const answer = fromServer(request, path);
  // A proxy answers for a server that is down, and bad Wi-Fi may never answer.
  const good = answer.then((response) => (copy && response.status > 500 ? copy : response));
  const late = new Promise((resolve) => copy && setTimeout(resolve, PATIENCE, copy));
  try {
    return await Promise.race([good, late]);
  } catch {
    return copy || (path === "/" && (await lastScoreboard())) || kept(RELEASE.offline);
  }
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (RELEASE.files.includes(path)) event.respondWith(kept(path).then((copy) => copy ?? fetch(request)));
  else if (request.mode === "navigate") event.respondWith(page(request, path));
  else if (path.startsWith("/games/")) event.respondWith(fromServer(request, path));
});
