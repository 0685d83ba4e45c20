// A club's waiting games as a file, which `scorekeeper import` and the Club tab can load.
import { changesOf } from "../store.js";
import { spelt, today } from "./games.js";

const A_WHILE = 60000;

function asFile(game, club) {
  const { id, date, first_dealer, friendly, note, profile } = game;
  return {
    ...{ id, date, first_dealer, friendly, note, profile },
    named_at: game.named_at ?? club.named_at,
    others: changesOf(id).find(({ kind }) => kind === "start")?.others ?? [],
    sides: game.sides.map(({ name, players }) => ({ name, players: players.map((player) => player.name) })),
    rounds: game.rounds.map((entries) => entries.map(spelt)),
  };
}

export function saveFile(club, games) {
  const text = JSON.stringify({ format: 2, from: club.name, games: games.map((game) => asFile(game, club)) });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `scorekeeper-games-${today(club)}.json` }).click();
  setTimeout(URL.revokeObjectURL, A_WHILE, href);
}
