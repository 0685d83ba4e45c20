// The pad's first screen: each club's games on this phone, and what to do about those that wait.
import { tell } from "../blanks.js";
import { refresh } from "../keeping.js";
import { showClocks } from "../night/clock.js";
import { clubOfNight, reachable } from "../reach.js";
import { written } from "../rules/words.js";
import { changesOf, clubOf, every, unsent } from "../store.js";
import { inWords } from "../unsent.js";
import { saveFile } from "./file.js";
import { gamesOf } from "./games.js";
import { isOwnTable, tablesFirst, tellTable } from "./night.js";
import { dayOf, link, part, show } from "./screen.js";

const LOOK = 4000;

function gameCard(game, waits) {
  const { open, totals, finished, winners } = game.result;
  const card = part("game", { open, day: game.date && dayOf(game.date), rules: game.prices.name, waits, yours: isOwnTable(game), asked: changesOf(game.id).some(({ held }) => held) });
  const rows = game.sides.map(({ title }, side) => {
    const won = winners.includes(side);
    const row = part("game side", { name: title, total: written(totals[side]), won: won && winners.length === 1, tied: won && winners.length > 1 });
    row.classList.toggle("lost", finished && !won);
    return row;
  });
  tellTable(card, game);
  card.firstElementChild.classList.toggle("marked", isOwnTable(game));
  card.firstElementChild.href = game.path;
  card.firstElementChild.append(...rows);
  return card;
}

function clubSection(club) {
  const [games, things] = [gamesOf(club.id), unsent().filter((each) => clubOf(each) === club.id)];
  const waiting = games.filter((game) => things.some((each) => each.game === game.id));
  const state = { starts: club.choices.length, watches: !club.scores && !club.lost, shutOut: club.lost === "shut-out", gone: club.lost === "gone", coming: !club.lost };
  const section = part("club", { ...state, name: club.name, what: waiting.length && inWords(things), saved: false, typed: things.some(({ place }) => place) });
  link(section, { new: `/clubs/${club.id}/new-game/` });
  // What comes first and is in play is the reason for opening the pad, so nothing may push it off the screen.
  const inOrder = tablesFirst(club, games);
  const cards = inOrder.map((game) => gameCard(game, waiting.includes(game)));
  if (state.coming && waiting.length && inOrder[0].result.open) section.querySelector("[data-playing]").append(cards.shift());
  section.querySelector("[data-others]").append(...cards);
  section.querySelector("[data-file]").addEventListener("click", () => {
    saveFile(club, [...waiting].reverse());
    tell(section, { saved: true });
  });
  return section;
}

// `wanted` is the address of a page that the pad doesn't have, to go on to when the server answers.
export function showHome({ wanted, gone }) {
  // A night's tables are here, and so its address needs no connection.
  const host = wanted && clubOfNight(wanted.split("?")[0]);
  const needs = wanted && wanted !== "/" && !host;
  const screen = part("home", { needs, gone, touch: false, lost: false, enough: false });
  let drawn;
  function draw() {
    const clubs = every("club").sort((a, b) => (b.id === host?.id) - (a.id === host?.id));
    const now = JSON.stringify([clubs, every("game").map(({ id, revision, night }) => [id, revision, night?.clock?.ends]).sort(), unsent().length, every("change").length]);
    if (now !== drawn) screen.querySelector("[data-clubs]").replaceChildren(...clubs.map(clubSection));
    drawn = now;
    showClocks();
    tell(screen, { unjoined: !clubs.length, rejoin: clubs.every(({ lost }) => lost) || clubs.some(({ lost }) => lost === "shut-out") });
  }
  async function look(first, wasLost) {
    const touch = await reachable();
    if (signal.aborted) return;
    if (touch && wanted && (first || wanted !== "/")) return location.replace(location.origin + wanted);
    tell(screen, { touch, lost: !touch, enough: !touch && !needs && every("club").length });
    if (touch && wasLost) refresh();
    setTimeout(look, LOOK, false, !touch);
  }
  draw();
  const signal = show(screen, "Score pad");
  showClocks();
  document.addEventListener("stored", draw, { signal });
  look(true);
}
