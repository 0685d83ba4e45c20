// Whether the server answers, and where on the pad a page's address leads when it doesn't.
import { changesOf, every, get } from "./store.js";

export const PAD = "/pad/";
export const onPad = Boolean(document.querySelector("[data-pad]"));
const root = document.documentElement;
const PATIENCE = 4000;
const IN_DOUBT = 1500;
const ON_THE_PAD = /^\/(?:games\/(\w+)\/(|rules\/|again\/|rounds\/\d+\/(?:count|teams\/\d\/(?:opening|exact-cut))\/)|clubs\/(\w+)\/(|new-game\/))$/;

// The pad has the server's own addresses, after its #.
export const here = () => new URL(onPad ? location.hash.replace(/^#\/*/, "/") : location.href, location.origin);
export const addressed = (path) => (onPad ? `#${path}` : path);

export const token = () => document.cookie.match(/(?:^|; )scorekeeper_form=(\w+)/)?.[1] ?? "";
export const isLost = () => root.dataset.touch === "lost" || !navigator.onLine;

export function ask(address, options = {}, patience = 15000) {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), patience);
  return fetch(address, { ...options, signal: stop.signal });
}

// A Wi-Fi login page answers too, but not with this.
export async function reachable() {
  const good = (await ask("/healthz", {}, isLost() ? IN_DOUBT : PATIENCE).then((reply) => reply.text()).catch(() => "")) === "ok";
  if (!good || root.dataset.touch === "lost") root.dataset.touch = good ? "good" : "lost";
  document.dispatchEvent(new Event("probed"));
  return good;
}

export const clubOfNight = (path) => every("club").find((club) => club.nights?.some((id) => path === `/nights/${id}/`));

// A slip is corrected at the club. But a phone that has counted rounds of its own at that table goes on with them.
export const showsSlip = (game) => Boolean(game.slip) && !changesOf(game.id).some(({ kind }) => kind === "count");

export function padHas(path) {
  const [found, id, ofGame, club, ofClub] = path.match(ON_THE_PAD) ?? [];
  if (!found) return path === "/" || Boolean(clubOfNight(path));
  if (club) return Boolean(ofClub ? get("club", club)?.choices.length : get("club", club));
  const game = get("game", id);
  return Boolean(game && get("rules", game.rules) && (["", "rules/"].includes(ofGame) || (get("club", game.club)?.scores && !showsSlip(game))));
}

// Of the pad that would open with no connection, if one would: its release, or another of its headers.
export async function keptPad(header = "Scorekeeper-Release") {
  const kept = await globalThis.caches?.match(PAD, { ignoreVary: true }).catch(() => null);
  const copy = kept ?? (await fetch(PAD, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null));
  return copy?.headers.get(header);
}
