// Keeps the pad and its files, and leads any address there when the server can't be reached. It holds no club's data.

// /service-worker.js sets RELEASE and imports this, because only a script at the root can serve every page.
const FILES = `${RELEASE.name}/files`;
const PATIENCE = 4000;

async function install() {
  const cache = await caches.open(FILES);
  await cache.addAll(RELEASE.files);
  // The browser's own cache may hold an earlier release's.
  const pad = await fetch(RELEASE.pad, { cache: "no-cache" });
  if (pad.headers.get("Scorekeeper-Release") !== RELEASE.name) throw new Error("The pad did not come");
  await cache.put(RELEASE.pad, pad);
  await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(install()));

addEventListener("activate", (event) => {
  const old = (name) => name !== FILES;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(old).map((name) => caches.delete(name)))).then(() => clients.claim()));
});

const kept = (path) => caches.match(path, { ignoreVary: true });
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

async function isUp() {
  const answer = fetch("/healthz").then((reply) => reply.text()).catch(() => "");
  return (await Promise.race([answer, pause(PATIENCE / 2)])) === "ok";
}

// A proxy answers for a server that is down, and bad Wi-Fi may never answer. But a page may also just be slow.
function page(request, { pathname, search }) {
  const pad = () => Response.redirect(`${RELEASE.pad}#${pathname}${search}`);
  let answered = false;
  const answer = fetch(request).finally(() => (answered = true));
  const judged = answer.then(async (reply) => (reply.status > 500 && !(await isUp()) ? pad() : reply), pad);
  return Promise.race([judged, pause(PATIENCE).then(async () => (answered || (await isUp()) ? judged : pad()))]);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = new URL(request.url);
  if (request.method !== "GET") return;
  if (RELEASE.files.includes(address.pathname) || (address.pathname === RELEASE.pad && request.mode === "navigate")) {
    event.respondWith(kept(address.pathname).then((copy) => copy ?? fetch(request)));
  } else if (request.mode === "navigate") event.respondWith(page(request, address));
});
