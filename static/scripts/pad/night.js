// A club night's tables on the pad: their order, which is this player's next, and the clock.
import { tell } from "../blanks.js";
import { get } from "../store.js";
import { byDate, gamesOf, ownSide, today } from "./games.js";

const inPlayingOrder = (a, b) => byDate(a, b) || a.night.number - b.night.number || a.night.table - b.night.table;
const openTables = (games) => games.filter(({ night, result, club }) => result.open && get("club", club)?.nights?.includes(night?.id)).sort(inPlayingOrder);
export const isOwnTable = (game) => Boolean(game.night && game.result.open) && ownSide(game) >= 0;

// The player's own tables come first. Any other game of today comes next, or dozens of tables would hide it.
export function tablesFirst(club, games) {
  const tables = openTables(games);
  if (!tables.length) return games;
  const others = games.filter(({ night, result, date }) => !night && result.open && date === today(club));
  return [...new Set([...tables.filter(isOwnTable), ...others, ...tables, ...games])];
}

export const nextTable = ({ club, night }) => openTables(gamesOf(club)).find((each) => each.night.id === night.id && each.night.number > night.number && isOwnTable(each));

// The clock's end is put into this phone's time, by how far that was from the server's when the game came.
export function tellTable(within, { night, asOf, result }) {
  const clock = result.open && night?.clock;
  if (clock) Object.assign(within.querySelector("[data-clock]").dataset, { clock: clock.ends - clock.now + asOf / 1000, warns: clock.warns });
  else within.querySelector("[data-clock]").remove();
  tell(within, { night, game: night?.number, table: night?.table });
}
