// Keeps a page up to date by asking for it again. Only the parts marked data-live change, and only where they differ,
// so focus and scrolling stay put.

const meta = document.querySelector("meta[name=live]");
const PATIENCE = 4000;
let timer;
let asking = null;

function morph(node, fresh) {
  if (node.nodeName !== fresh.nodeName) return node.replaceWith(fresh);
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== fresh.data) node.data = fresh.data;
    return;
  }
  for (const name of node.getAttributeNames()) if (!fresh.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  const [old, next] = [[...node.childNodes], [...fresh.childNodes]];
  for (const [at, child] of next.entries()) {
    if (old[at]) morph(old[at], child);
    else node.append(child);
  }
  for (const child of old.slice(next.length)) child.remove();
}

const nameOf = (control) => [control.nodeName, control.getAttribute("href") ?? control.ariaLabel ?? control.textContent].join();

function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const focused = document.activeElement.closest("[data-live]") && nameOf(document.activeElement);
  const parts = document.querySelectorAll("[data-live]");
  const fresh = [...page.querySelectorAll("[data-live]")];
  // A new release has laid the page out differently.
  if (fresh.length !== parts.length) return location.reload();
  for (const [at, part] of parts.entries()) morph(part, fresh[at]);
  // A line that appears above the focused link or button shifts it to another element.
  if (focused && nameOf(document.activeElement) !== focused) {
    [...document.querySelectorAll("[data-live] :is(a, button)")].find((each) => nameOf(each) === focused)?.focus({ preventScroll: true });
  }
  meta.content = page.querySelector("meta[name=live]").content;
  document.dispatchEvent(new Event("updated"));
}

async function ask() {
  clearTimeout(timer);
  asking?.abort();
  asking = null;
  if (document.hidden) return;
  const mine = new AbortController();
  asking = mine;
  const limit = setTimeout(() => mine.abort(), PATIENCE);
  let touch = "lost";
  try {
    const reply = await fetch(meta.dataset.url, { headers: { "Scorekeeper-Seen": meta.content }, signal: mine.signal });
    if (reply.headers.has("Scorekeeper-Wait")) {
      const html = await reply.text();
      if (html) show(html);
      meta.dataset.wait = reply.headers.get("Scorekeeper-Wait");
      touch = "good";
    } else if (reply.status === 404) touch = "shut-out";
  } catch {
    // Out of touch, which is said below.
  }
  clearTimeout(limit);
  if (asking !== mine) return;
  document.documentElement.dataset.touch = touch;
  document.dispatchEvent(new Event("polled"));
  timer = setTimeout(ask, meta.dataset.wait);
}

for (const waking of ["visibilitychange", "sent"]) document.addEventListener(waking, ask);
for (const change of ["online", "offline"]) addEventListener(change, ask);
// A copy that the service worker kept may be old.
timer = setTimeout(ask, navigator.onLine ? Math.min(meta.dataset.wait, 1500) : 0);
