// Keeps this phone ready for when there is no connection: its clubs, their games and rules, and the pad itself.
import { left } from "./page.js";
import { ask, keptPad, onPad, PAD } from "./reach.js";
import { changed, changesOf, clubOf, every, forgetGame, get, ids, keepGame, passed, put, remove, unsent } from "./store.js";

const SOON = 300;
const PATIENCE = 15000;
const FRESH = 15 * 60 * 1000;
const STILL_OPEN = 60 * 60 * 1000;
// Resolves to the worker's registration. Plain http has none.
const worker = navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
let refreshing = null;

const gamesOf = (club) => every("game").filter((game) => game.club === club);
const waits = (game) => unsent().some((each) => each.game === game.id);

// WebKit opens a page from its cache only if it was put there as a page. The sandbox keeps its scripts from running.
function loadAsAPage() {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, sandbox: "allow-same-origin", src: PAD });
  return new Promise((resolve, reject) => {
    frame.addEventListener("load", () => (frame.contentDocument?.querySelector("[data-pad]") ? resolve() : reject()));
    setTimeout(reject, PATIENCE);
    document.body.append(frame);
  }).finally(() => frame.remove());
}

// A worker takes a moment to fetch its files, and may fail to.
async function renewWorker(registration, release) {
  registration.update().catch(() => {});
  for (let waited = 0; (await keptPad()) !== release; waited += SOON) {
    if (waited > PATIENCE) throw new Error("The pad did not come");
    await new Promise((resolve) => setTimeout(resolve, SOON));
  }
}

// The files first and the page last, since an upgrade removes the files that the old page needs.
async function keepPad({ files, release }) {
  const registration = await worker;
  const current = (await keptPad()) === release;
  if (registration) return current || renewWorker(registration, release);
  await Promise.all(
    files.map(async (file) => {
      const reply = await ask(file);
      if (!reply.ok || reply.headers.get("Content-Type").includes("html")) throw new Error(`${file} did not come`);
      await reply.blob();
    }),
  );
  if (!current) await (await ask(PAD, { cache: "no-cache" })).blob();
  if (navigator.vendor?.startsWith("Apple")) await loadAsAPage();
}

// Only what has not been sent stays, to go once the phone has joined again.
function shutOut(id, why) {
  for (const game of gamesOf(id)) if (!waits(game)) forgetGame(game.id);
  if (gamesOf(id).length) put("club", id, { ...get("club", id), lost: why, players: [], choices: [] });
  else remove("club", id);
}

function keepClub({ games, ...club }, asOf) {
  put("club", club.id, club);
  for (const game of games) keepGame(game, asOf);
  const inUse = (game) => asOf - game.asOf < STILL_OPEN || changesOf(game.id).length || waits(game);
  for (const game of gamesOf(club.id)) if (!inUse(game)) remove("game", game.id);
}

const neededRules = () => new Set(every("game").map((game) => game.rules));

function dropSpareRules() {
  const wanted = new Set([...neededRules(), ...every("club").flatMap((club) => club.choices.map(([, rules]) => rules))]);
  for (const id of ids("rules")) if (!wanted.has(id)) remove("rules", id);
}

async function fetchAll() {
  const [asOf, release] = [Date.now(), get("pad", "kept")?.release ?? ""];
  const have = ids("rules").filter((id) => get("rules", id)?.release === release);
  const named = { club: ids("club"), need: [...neededRules()], have, release: [release] };
  const query = new URLSearchParams(Object.entries(named).flatMap(([name, values]) => values.map((value) => [name, value])));
  try {
    const reply = await (await ask(`${PAD}clubs/?${query}`)).json();
    for (const [id, why] of Object.entries(reply.lost)) shutOut(id, why);
    if (reply.clubs.length) await keepPad(reply);
    for (const club of reply.clubs) keepClub(club, asOf);
    dropSpareRules();
    // After the pad, whose scripts these screens are drawn for.
    for (const [id, rules] of Object.entries(reply.rules)) put("rules", id, { ...rules, release: reply.release });
    if (reply.clubs.length) put("pad", "kept", { release: reply.release, asOf });
    else remove("pad", "kept");
  } catch {
    return false;
  }
  changed();
  document.dispatchEvent(new Event("refreshed"));
  return true;
}

export function refresh() {
  refreshing ??= fetchAll().finally(() => (refreshing = null));
  return refreshing;
}

// Any form may have changed the club, or who this phone is.
document.addEventListener("submit", ({ target }) => {
  const kept = get("pad", "kept");
  if (kept && target.method === "post" && !target.matches("[data-count]")) put("pad", "kept", { ...kept, asOf: 0 });
});

function follow(asOf) {
  const game = JSON.parse(document.querySelector("script#game")?.textContent ?? null);
  if (game) keepGame(game, asOf);
  const lacking = game && !(get("rules", game.rules) && get("club", game.club));
  const stale = Math.abs(Date.now() - (get("pad", "kept")?.asOf ?? 0)) > FRESH;
  const refused = document.querySelector("[data-error]") && ids("club").length;
  // Never while someone counts, since that page must be quick.
  if ((lacking || stale || onPad || refused) && !document.querySelector("form[data-count], [data-taps]")) setTimeout(refresh, SOON);
}

// Anyone can make a link that says so, and so what waits goes only if the person was warned.
if (left && (passed("leaving") === left || !unsent().some((each) => clubOf(each) === left))) {
  for (const game of gamesOf(left)) forgetGame(game.id);
  remove("club", left);
  dropSpareRules();
}

document.addEventListener("updated", () => onPad || follow(Date.now()));
document.addEventListener("polled", () => {
  if (document.documentElement.dataset.touch === "shut-out" && every("club").some((club) => !club.lost) && !document.body.dataset.asked) {
    document.body.dataset.asked = "yes";
    refresh();
  }
});
follow(performance.timeOrigin);
