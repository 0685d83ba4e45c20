// What the pad does to a game is a list of changes. Each waits here until the club's reply settles it.
// The server knows a repeat by its key, so sending twice, even from two tabs, saves once.
import { refresh } from "./keeping.js";
import { ask, token } from "./reach.js";
import { changed, changesOf, every, forgetGame, get, keepGame, put, randomId, remove } from "./store.js";

const AT_ONCE = 200;

// Why each game's last try failed, where the server gave a reason.
export const causes = new Map();

// False if the phone has no room, and then none of them is kept.
export function record(game, ...changes) {
  const seq = Math.max(0, ...every("change").map((change) => change.seq)) + 1;
  const named_at = game.named_at ?? get("club", game.club)?.named_at;
  const whole = changes.map((change, at) => ({ key: randomId(24), at: Date.now(), named_at, ...change, game: game.id, club: game.club, seq: seq + at }));
  const kept = whole.every((change) => put("change", change.key, change));
  if (!kept) for (const { key } of whole) remove("change", key);
  navigator.storage?.persist?.().catch(() => {});
  changed();
  return kept;
}

export function startOf(game) {
  const { date, first_dealer, friendly, season, note, rules } = game;
  const others = every("game").filter((each) => each.club === game.club && each.date === date && each.id !== game.id);
  const sides = game.sides.map(({ name, players }) => ({ name, players }));
  return { kind: "start", sides, date, first_dealer, friendly, season, note, rules, profile: get("rules", rules)?.profile, others: others.map(({ id }) => id) };
}

// For a server that has lost the game, as when an older backup is restored. It goes in ahead of what waits.
function sendAfresh(game) {
  const counts = game.rounds.flatMap((entries, at) =>
    entries.map((tally, side) => tally && { kind: "count", round: at + 1, players: game.sides[side].players, tally, score: game.scores[at][side] }),
  );
  const later = changesOf(game.id);
  if (!record(game, startOf(game), ...counts.filter(Boolean))) return;
  const last = changesOf(game.id).at(-1).seq;
  for (const [at, change] of later.entries()) put("change", change.key, { ...change, seq: last + 1 + at, revision: 0 });
}

// A game that began here has just been given the club's own id for the same rules. Any other new rules must be fetched.
function followRules(before, { id, rules }) {
  if (get("rules", rules)) return;
  const same = before?.revision === 0 && before.id === id && get("rules", before.rules);
  if (same) put("rules", rules, { ...same, release: "" });
  refresh();
}

function settle(id, sent, answer, asOf) {
  const before = get("game", id);
  if (answer.game) {
    keepGame(answer.game, asOf, id);
    followRules(before, answer.game);
  }
  for (const { key } of sent) {
    const change = get("change", key);
    if (change && answer.held.includes(key)) put("change", key, { ...change, held: answer.at });
    else remove("change", key);
  }
}

async function post(club, game, changes) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": token() };
  try {
    const reply = await ask(`/clubs/${club}/changes/`, { method: "POST", headers, body: JSON.stringify({ game, changes }) });
    // That renews the form token, or finds out what became of the club.
    if (reply.status === 403 || reply.status === 404) await refresh();
    return reply.status === 500 ? { outcome: "server" } : await reply.json();
  } catch {
    // No connection, or a Wi-Fi login page in place of the server.
    return {};
  }
}

async function send(id) {
  const [asOf, game] = [Date.now(), get("game", id)];
  const sent = changesOf(id).sort((a, b) => Boolean(a.held) - Boolean(b.held)).slice(0, AT_ONCE);
  if (!sent.length) return true;
  const answer = await post(sent[0].club, id, sent);
  causes.set(id, answer.outcome);
  if (answer.outcome === "taken") settle(id, sent, answer, asOf);
  else if (answer.outcome === "unknown" && game && !changesOf(id).some(({ kind }) => kind === "start")) sendAfresh(game);
  else if (answer.outcome === "deleted") {
    for (const { key } of sent) remove("change", key);
    if (!changesOf(id).length) forgetGame(id);
    put("news", id, { id, name: game?.sides.map(({ title }) => title).join(", ") });
  }
  changed();
  return Boolean(answer.outcome);
}

const canGo = (change) => get("club", change.club)?.scores !== false && !get("club", change.club)?.lost;
export const someCanGo = () => every("change").some((change) => !change.held && canGo(change));

// Games go in the order that they were played. Held changes go again only to learn whether they have been answered.
export async function sendChanges(heldToo) {
  const waiting = every("change").filter((change) => canGo(change) && (heldToo || !change.held));
  const silent = new Set();
  for (const [game, club] of new Map(waiting.sort((a, b) => a.seq - b.seq).map((change) => [change.game, change.club]))) {
    if (!silent.has(club) && !(await send(game))) silent.add(club);
  }
}
