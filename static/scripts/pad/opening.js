// The opening check, and the rules card, on the pad.
import { tell } from "../blanks.js";
import { here } from "../reach.js";
import { openings } from "../rules/game.js";
import { written } from "../rules/words.js";
import { startTaps } from "../table/taps.js";
import { listTeams } from "./count-form.js";
import { note, noteOf } from "./games.js";
import { drawnFor, go, link, noRoom, part, show } from "./screen.js";

export function markOpened(game, round, side, answer) {
  if (note(game, round, side, { opened: answer === "yes" })) go(game.path, { replace: true });
  else noRoom();
}

export function showOpening(game, round, side) {
  const [screen, { title, players }] = [drawnFor(game, "opening"), game.sides[side]];
  const [needed, taps] = [openings(game.prices, game.result, round)[side], here().searchParams.get("taps") ?? ""];
  const we = part(players.length > 1 ? "we" : "I").textContent;
  tell(screen, { name: title, round, needed: written(needed), we, We: we[0].toUpperCase() + we.slice(1) });
  listTeams(screen, game, (row, at) => {
    row.href = `${game.path}rounds/${round}/teams/${at + 1}/opening/?${new URLSearchParams({ taps })}`;
    if (at !== side) row.removeAttribute("aria-current");
  });
  screen.querySelector("[data-taps]").dataset.needed = needed;
  for (const box of screen.querySelectorAll("[name=taps]")) box.value = taps;
  if (!noteOf(game, round, side).opened) screen.querySelector("[value=no]").form.remove();
  for (const button of screen.querySelectorAll("[name=opened]")) {
    button.form.addEventListener("submit", (event) => {
      event.preventDefault();
      markOpened(game, round, side, button.value);
    });
  }
  startTaps(show(screen, screen.querySelector("h1").textContent));
}

export function showRules(game) {
  const [screen, from] = [part("rules card", { name: game.prices.name }), here().searchParams.get("back")];
  screen.querySelector("main").append(drawnFor(game, "card"));
  link(screen, { back: from?.startsWith(game.path) ? from : game.path });
  show(screen, game.prices.name);
  document.getElementById(here().hash.slice(1))?.scrollIntoView();
}
