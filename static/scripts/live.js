// Keeps a page up to date by asking for it again. Only its title, its heading and the parts marked data-live change,
// and only where they differ, so focus and scrolling stay put.

const meta = document.querySelector("meta[name=live]");
const PARTS = "head > title, h1:not([data-live] *), [data-live]";
const PATIENCE = 4000;
const A_TAP = 1000;
const LINGER = 60000;
const leaving = new WeakSet();
let timer;
let asking = null;

// A finger that was already on its way was not meant for these.
export function settle(controls) {
  for (const control of controls) control.animate({ pointerEvents: ["none", "none"] }, A_TAP);
}

function placeOf(button) {
  const { x, y } = button.getBoundingClientRect();
  return [button.form.getAttribute("action"), button.value, button.textContent, Math.round(x), Math.round(y)].join();
}

// Makes a change, and lets the buttons that it brought or moved settle.
export function settling(change) {
  const buttons = () => [...document.querySelectorAll("form button")];
  const before = new Set(buttons().map(placeOf));
  change();
  settle(buttons().filter((button) => !before.has(placeOf(button))));
}

// In a list marked data-adds, a new row goes under the one that it replaces, which stays a while. So an Undo that
// someone has read, and is about to tap, still takes back what it named.
function addTo(list, fresh) {
  for (const row of list.children) {
    if (fresh.children.namedItem(row.id) || leaving.has(row)) continue;
    leaving.add(row);
    const leave = () => (row.contains(document.activeElement) ? setTimeout(leave, LINGER) : settling(() => row.remove()));
    setTimeout(leave, LINGER);
  }
  for (const row of [...fresh.children]) {
    const shown = list.children.namedItem(row.id);
    if (shown) morph(shown, row);
    else list.append(row);
  }
}

function morph(node, fresh) {
  if (node.nodeName !== fresh.nodeName) return node.replaceWith(fresh);
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data === fresh.data) return;
    node.data = fresh.data;
    if (node.parentElement.matches("[data-total]") && !matchMedia("(prefers-reduced-motion)").matches) {
      node.parentElement.animate({ scale: [1, 1.08, 1] }, 400);
    }
    return;
  }
  if (node.hasAttribute("data-adds") && fresh.hasAttribute("data-adds")) return addTo(node, fresh);
  // Another script has filled it in, and what it put there still holds.
  if (node.dataset.asOf && node.dataset.asOf === fresh.dataset.asOf) return;
  for (const name of node.getAttributeNames()) if (name !== "open" && !fresh.hasAttribute(name)) node.removeAttribute(name);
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
  const parts = document.querySelectorAll(PARTS);
  const fresh = [...page.querySelectorAll(PARTS)];
  // A new release has laid the page out differently.
  if (fresh.length !== parts.length) return location.reload();
  settling(() => {
    for (const [at, part] of parts.entries()) morph(part, fresh[at]);
  });
  // A line that appears above the focused link or button shifts it to another element.
  if (focused && nameOf(document.activeElement) !== focused) {
    [...document.querySelectorAll("[data-live] :is(a, button, summary)")].find((each) => nameOf(each) === focused)?.focus({ preventScroll: true });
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

for (const waking of ["visibilitychange", "sent", "delivered"]) document.addEventListener(waking, ask);
for (const change of ["online", "offline"]) addEventListener(change, ask);
// Something may have been saved while the page was on its way.
timer = setTimeout(ask, navigator.onLine ? Math.min(meta.dataset.wait, 1500) : 0);
