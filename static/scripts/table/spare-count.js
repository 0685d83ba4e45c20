// Plain http has no service worker, so the scoreboard holds a spare copy of the open round's count page.
// With no connection, "Score round" shows that copy in place, and no link, here or on the count page itself,
// leads off to the browser's error page.
import { isOutOfTouch } from "../outbox.js";

const PATIENCE = 1500;
const SETTLED = 15000;
const root = document.documentElement;
const scoreboard = location.pathname;
let spare = null;
let shown = null;
let refresh;

const countPath = () => document.querySelector("[data-open-round]")?.dataset.openRound;
const inDoubt = () => root.dataset.touch === "lost" || isOutOfTouch();

// Fetched first, because a module that once fails to load stays failed, and iOS 16 preloads none.
async function preload(script) {
  if (document.querySelector(`[src="${script}"], [href="${script}"]`)) return;
  const reply = await fetch(script);
  if (!reply.headers.get("Content-Type").includes("javascript")) throw new Error(`${script} did not come`);
  await reply.text();
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: script }));
}

// Its rules apply to the count alone, so the scoreboard can take them on at once.
function style(href) {
  if (document.querySelector(`link[rel=stylesheet][href="${href}"]`)) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  return new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", () => reject(link.remove()));
    document.head.append(link);
  });
}

async function fetchSpare() {
  clearTimeout(refresh);
  const path = countPath();
  if (!path || shown || navigator.serviceWorker?.controller) return;
  try {
    const reply = await fetch(path);
    if (!reply.headers.has("Scorekeeper-Keep") || reply.redirected) return;
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const scripts = [...page.querySelectorAll("script[type=module]")].map((script) => script.getAttribute("src"));
    const styles = [...page.querySelectorAll("link[rel=stylesheet]")].map((link) => link.getAttribute("href"));
    await Promise.all([...styles.map(style), ...scripts.map(preload)]);
    spare = { path, scripts, form: page.querySelector("[data-count]") };
  } catch {
    // The copy from before, if there is one, stays.
  }
}

async function reachable() {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PATIENCE);
  const text = await fetch("/healthz", { signal: stop.signal }).then((reply) => reply.text(), () => "");
  return text === "ok";
}

async function showSpare(link) {
  history.pushState(null, "", link.href);
  if (!shown) {
    shown = document.body.appendChild(Object.assign(spare.form, { hidden: true }));
    try {
      for (const script of spare.scripts) await import(script);
    } catch {
      // Without its scripts the form would lose what is typed into it.
      shown.remove();
      shown = spare = null;
      root.dataset.touch = "lost";
      return history.back();
    }
  }
  follow();
}

function follow() {
  if (!shown) return;
  shown.hidden = location.pathname === scoreboard;
  document.body.classList.toggle("spare", !shown.hidden);
  if (!shown.hidden) shown.dispatchEvent(new Event("shown"));
  scrollTo(0, 0);
}

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || navigator.serviceWorker?.controller) return;
  const toCount = link.pathname === spare?.path;
  if (!toCount && !shown && !inDoubt()) return;
  event.preventDefault();
  if (await reachable()) location.assign(link.href);
  else if (toCount && spare) showSpare(link);
  else if (link.pathname === scoreboard && shown && !shown.hidden) {
    history.replaceState(null, "", scoreboard);
    follow();
  } else {
    root.dataset.touch = "lost";
    scrollTo(0, 0);
  }
});

addEventListener("popstate", follow);
// Updates come in runs while a round is counted, and a copy that is a little old is still checked when it is saved.
document.addEventListener("updated", () => {
  clearTimeout(refresh);
  refresh = setTimeout(fetchSpare, SETTLED);
});
document.addEventListener("polled", () => {
  if (root.dataset.touch !== "good" || !countPath() || spare?.path === countPath()) return;
  // The count page's scripts run once in a page, so after one copy has been shown the next round's needs a new page.
  if (shown?.hidden) location.reload();
  else fetchSpare();
});
// The count page has no poll to say that the connection is back.
document.addEventListener("sent", () => delete root.dataset.touch);
addEventListener("online", () => delete root.dataset.touch);
fetchSpare();
