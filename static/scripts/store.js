// All that this phone keeps, as "kind:id" in localStorage. docs/architecture.md lists the kinds.
// Whatever an earlier release left here must go on being read.

const LETTERS = "bcdfghjkmnpqrstvwxz23456789";
export const randomId = (length) => Array.from(crypto.getRandomValues(new Uint8Array(length)), (each) => LETTERS[each % LETTERS.length]).join("");

// Storage may be full or switched off, and pages still work then.
function tried(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export const textOf = (kind, id) => tried(() => localStorage.getItem(`${kind}:${id}`), null);
export const get = (kind, id) => tried(() => JSON.parse(textOf(kind, id)), null);
export const ids = (kind) => tried(() => Object.keys(localStorage), []).filter((name) => name.startsWith(`${kind}:`)).map((name) => name.slice(kind.length + 1));
export const every = (kind) => ids(kind).map((id) => get(kind, id)).filter(Boolean);
export const remove = (kind, id) => tried(() => localStorage.removeItem(`${kind}:${id}`));

// False if it could not be kept.
export const put = (kind, id, value) => tried(() => localStorage.setItem(`${kind}:${id}`, JSON.stringify(value)) ?? true, false);

export const chosenWay = () => tried(() => localStorage.getItem("way")) ?? "melds";
export const chooseWay = (way) => tried(() => localStorage.setItem("way", way));

// For the next page in this tab.
export const pass = (name, value) => tried(() => sessionStorage.setItem(name, JSON.stringify(value)));
export const passed = (name) => tried(() => JSON.parse(sessionStorage.getItem(name)), null);

export const changed = () => document.dispatchEvent(new Event("stored"));
export const changesOf = (game) => every("change").filter((change) => change.game === game).sort((a, b) => a.seq - b.seq);
export const typedCounts = () => every("waiting").sort((a, b) => a.at - b.at);

// What the club has not got: changes, and counts as they were typed. A change that it holds for a question is there.
export const unsent = () => [...every("change").filter((change) => !change.held), ...typedCounts()];
export const clubOf = (each) => each.club ?? get("game", each.game)?.club;

// Replies can cross. But one that was asked for after ours came is newer, even if a restored backup took its revision down.
export function keepGame(game, askedAt, id = game.id) {
  const had = get("game", id);
  if (had && had.revision > game.revision && had.asOf >= askedAt) return;
  put("game", id, { ...game, id, is: id === game.id ? undefined : game.id, asOf: Date.now() });
}

export function forgetGame(game) {
  for (const change of changesOf(game)) remove("change", change.key);
  for (const kind of ["draft", "waiting"]) for (const id of ids(kind)) if (id.startsWith(`${game}/`)) remove(kind, id);
  remove("game", game);
}
