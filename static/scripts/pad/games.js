// A game as it stands on this phone: as the club last had it, with the changes that wait laid over it.
import { record, startOf } from "../changes.js";
import { showsSlip } from "../reach.js";
import { play, withTally } from "../rules/game.js";
import { changesOf, every, get, ids, put, randomId, remove } from "../store.js";

// An upgrade may replace these while the pad is open, with screens that its scripts don't know.
const atOpening = new Map(ids("rules").map((id) => [id, get("rules", id)]));
export function rulesOf(id) {
  if (!atOpening.get(id)) atOpening.set(id, get("rules", id));
  return atOpening.get(id);
}

// A game file spells each meld as text, and the scripts hold it as a list.
const laidOut = (tally) => (tally?.melds ? { ...tally, melds: tally.melds.map((meld) => meld.split(" ")) } : tally);
export const spelt = (tally) => (tally?.melds ? { ...tally, melds: tally.melds.map((meld) => meld.join(" ")) } : tally);

export const nameKey = (name) => name.normalize("NFKC").toLowerCase().replace(/[’‘ʼ`]/g, "'");
export const isSame = (one, other) => (one.id && one.id === other.id) || nameKey(one.name) === nameKey(other.name);
export const placeIn = (game, players) => game.sides.findIndex((side) => side.players.length === players.length && players.every((player) => side.players.some((each) => isSame(each, player))));

export function load(id) {
  const kept = get("game", id);
  const rules = kept && rulesOf(kept.rules);
  if (!rules) return null;
  let game = { ...kept, rounds: kept.rounds.map((entries) => entries.map(laidOut)) };
  if (kept.slip && !showsSlip(kept)) game = { ...game, slip: false, ended: "", rounds: [] };
  for (const { kind, round, players, tally, opened, exact_cuts } of changesOf(id)) {
    const side = players ? placeIn(game, players) : -1;
    if (side < 0) continue;
    const note = game.notes[`${round}/${side}`];
    if (kind === "count") game = withTally(game, round, side, laidOut(tally));
    else game.notes[`${round}/${side}`] = { opened: opened ?? note?.opened, exact_cuts: exact_cuts ?? note?.exact_cuts };
  }
  return { ...game, ...rules, path: `/games/${id}/`, result: play(rules.prices, game) };
}

export const noteOf = (game, round, side) => game.notes[`${round}/${side}`] ?? {};
export const note = (game, round, side, what) => record(game, { kind: "note", round, players: game.sides[side].players, ...what });
export const hasPartners = (game) => game.sides.some(({ players }) => players.length > 1);
export const ownSide = (game) => game.sides.findIndex((side) => [...side.players, ...side.now].some(({ id }) => id && id === get("club", game.club)?.player));

export const byDate = (a, b) => Number((a.date ?? "") > (b.date ?? "")) - Number((a.date ?? "") < (b.date ?? ""));

// Newest first. One that was removed, or turned out to be another of the club's games, is listed only while something of it waits.
export function gamesOf(club) {
  const removed = get("club", club)?.removed ?? [];
  const games = every("game").filter((game) => game.club === club && !((game.is || removed.includes(game.id)) && !changesOf(game.id).length));
  return games.sort((a, b) => byDate(b, a) || b.order - a.order).map(({ id }) => load(id)).filter(Boolean);
}

export function today(club) {
  const parts = new Intl.DateTimeFormat("en", { timeZone: club.zone, year: "numeric", month: "2-digit", day: "2-digit" }).formatToParts();
  return ["year", "month", "day"].map((name) => parts.find(({ type }) => type === name).value).join("-");
}

export function stillPlaying(club, players) {
  const sitsIn = (seated) => seated.length === players.length && players.every((player) => seated.some((each) => isSame(each, player)));
  return gamesOf(club.id).find((game) => game.result.open && game.date === today(club) && sitsIn(game.sides.flatMap(({ now }) => now)));
}

// The game that this one's table has gone on to. One that was left unfinished earlier in the day is not that.
export function nextAfter(club, game) {
  const playing = stillPlaying(club, game.sides.flatMap(({ now }) => now));
  return playing && (byDate(playing, game) || playing.order - game.order) > 0 && playing;
}

// Each team has `players`, and may have a `name`. Null if the phone has no room.
export function begin(club, teams, details) {
  const sides = teams.map(({ name = "", players }) => ({ name, players, now: players, title: name || players.map((each) => each.name).join(" & ") }));
  const blank = { revision: 0, first_dealer: 0, friendly: false, note: "", ended: "", rounds: [], notes: {} };
  const game = { ...blank, id: randomId(12), club: club.id, named_at: club.named_at, date: today(club), order: Date.now(), asOf: Date.now(), sides, ...details };
  // The club may have replaced these rules, and the phone dropped them, since they were offered.
  const hasRules = get("rules", game.rules) || put("rules", game.rules, rulesOf(game.rules));
  if (hasRules && put("game", game.id, game) && record(game, startOf(game))) return game;
  remove("game", game.id);
  return null;
}
