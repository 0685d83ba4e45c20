// A game's scoreboard on the pad. It gives way to the server's own once the club has everything.
import { refresh } from "../keeping.js";
import { showClocks } from "../night/clock.js";
import { ask } from "../reach.js";
import { booksInWords, judge } from "../rules/findings.js";
import { entriesOf, minimum, openings } from "../rules/game.js";
import { countIn, roundOf } from "../rules/score.js";
import { dealer } from "../rules/seating.js";
import { listed, signed, written } from "../rules/words.js";
import { changed, changesOf, forgetGame, get, pass, unsent } from "../store.js";
import { hasPartners, nextAfter, note, noteOf, ownSide } from "./games.js";
import { playAgain } from "./new-game.js";
import { nextTable, tellTable } from "./night.js";
import { dayOf, go, link, noRoom, part, show } from "./screen.js";

const LOOK = 2500;
const TO_READ_ALOUD = 25000;
const countPage = (game, round, side) => `${game.path}rounds/${round}/count/${side === undefined ? "" : `?team=${side + 1}`}`;

function teamsOf(game) {
  const { open, totals, winners, leaders, lead } = game.result;
  const entries = open ? entriesOf(game, open) : [];
  const ahead = open ? (lead && !entries.some(Boolean) ? leaders : []) : winners;
  return game.sides.map(({ title, players }, side) => ({
    ...(open && noteOf(game, open, side)),
    side,
    name: title,
    alone: players.length === 1,
    partners: players.length > 1,
    total: written(totals[side]),
    ahead: ahead.includes(side),
    counted: Boolean(entries[side]),
    opening: open && written(openings(game.prices, game.result, open)[side]),
  }));
}

function teamRow(game, team, shared) {
  const [{ open, lead }, waits] = [game.result, game.result.open && !team.counted];
  const state = { leads: team.ahead && open, lead: written(lead), won: team.ahead && !open, opened: waits && team.opened, own: waits && !team.opened && !shared };
  const row = part("board team", { ...team, ...state, cut: waits && team.exact_cuts && game.prices.cut?.name, cuts: team.exact_cuts > 1 && team.exact_cuts });
  row.classList.toggle("ahead", team.ahead);
  row.classList.toggle("long", team.name.length > 32);
  row.querySelector("[data-total]").classList.toggle("gold", team.ahead);
  row.firstElementChild.classList.toggle("spoken", game.result.finished && game.sides.length === 2);
  return row;
}

function roundRow(game, number, scores) {
  const [{ prices, result }, entries] = [game, entriesOf(game, number)];
  const [scored, started, isOpen] = [result.rounds[number - 1], entries.some(Boolean), number === result.open];
  const uncounted = scored && !scored.counted;
  const row = part("round", { number, uncounted, whole: game.slip, part: !game.slip, opening: !uncounted && !game.slip && !prices.bands.length && written(minimum(prices, number, 0)) });
  row.className = [isOpen && "open", uncounted && "uncounted", !started && "ahead"].filter(Boolean).join(" ");
  for (const [side, tally] of entries.entries()) {
    const values = { name: game.sides[side].title, score: tally && written(scored.scores[side]), out: tally?.went_out, bare: tally && "total" in tally };
    const cell = row.appendChild(part("cell", { ...values, missing: !tally && started, playing: !started && isOpen }));
    if (scores && !game.slip) cell.querySelector("a").href = countPage(game, number, side);
  }
  return row;
}

function drawRounds(screen, game, scores) {
  const { prices, result, sides } = game;
  const length = Math.max(result.rounds.length, result.open ?? 0, result.open && prices.end.play_to === null ? prices.rounds.length : 0);
  const table = screen.querySelector(".rounds");
  if (sides.map(({ title }) => title).join().length < 100) table.classList.add(`of-${sides.length}`);
  table.tHead.rows[0].append(...sides.map(({ title }) => Object.assign(document.createElement("th"), { scope: "col", textContent: title })));
  table.tBodies[0].append(...Array.from({ length }, (_, at) => roundRow(game, at + 1, scores)));
  // A correction can move a later round's minimum.
  const warnings = game.rounds.flatMap((entries, at) =>
    entries.flatMap((tally, side) => (tally ? judge(prices, game, result, at + 1, side, tally) : []).filter(({ level }) => level === "error").map(({ message }) => part("warning", { name: sides[side].title, message }))),
  );
  screen.querySelector(".findings").append(...warnings);
}

export function noteCuts(game, round, side, cuts) {
  if (note(game, round, side, { exact_cuts: cuts })) go(game.path, { replace: true });
  else noRoom();
}

function cutRow(game, { side, name, counted, exact_cuts: cuts = 0 }) {
  const { cut, most_extras } = game.prices;
  const row = part("cut", { name, counted, cut: cut.name, some: !counted && cuts, more: !counted && cuts < most_extras[cut.key][game.sides[side].players.length - 1] });
  for (const button of row.querySelectorAll("button")) {
    button.addEventListener("click", () => noteCuts(game, game.result.open, side, button.value ? cuts + 1 : 0));
  }
  return row;
}

function drawRoundEnd(screen, game, teams, values, signal) {
  const { scores } = game.result.rounds[values.ended - 1];
  const [entries, { leaders, lead }] = [entriesOf(game, values.ended), game.result];
  const end = part("round end", { ...values, ...teams[leaders[0]], opening: values.shared, lead: lead && written(lead), level: !lead, nobody: entries.every((tally) => !tally.went_out && !("total" in tally)) });
  end.querySelector(".scores").classList.toggle("many", teams.length > 2);
  end.querySelector(".scores").append(...teams.map((team) => part("round score", { ...team, points: signed(scores[team.side]), out: entries[team.side].went_out })));
  if (!values.shared) end.querySelector(".next").append(...teams.map((team) => part("own opening", team)));
  link(end, { fix: countPage(game, values.ended), count: countPage(game, game.result.open) });
  end.querySelector("[data-carry-on]").addEventListener("click", () => end.remove());
  screen.prepend(end);
  setTimeout(() => signal.aborted || end.contains(document.activeElement) || end.remove(), TO_READ_ALOUD);
}

async function giveWay(game, signal) {
  const busy = () => signal.aborted || document.hidden || document.querySelector("[data-round-end], .more-menu[open]") || unsent().some((each) => each.game === game.id);
  const address = `/games/${changesOf(game.id).find(({ held }) => held)?.held ?? get("game", game.id)?.is ?? game.id}/`;
  const reply = busy() ? null : await ask(address, { headers: { "Scorekeeper-Seen": "nothing" } }).catch(() => null);
  if (reply?.headers.has("Scorekeeper-Wait") && !busy()) return location.replace(address);
  if (reply?.status === 404 && (await refresh()) && !busy()) {
    forgetGame(game.id);
    return go("/", { replace: true, gone: true });
  }
  if (!signal.aborted) setTimeout(giveWay, LOOK, game, signal);
}

export function showScoreboard(game, { ended }) {
  const [{ prices, result, sides }, teams, club] = [game, teamsOf(game), get("club", game.club)];
  const [round, scores] = [result.open, Boolean(club?.scores)];
  const shared = round && teams.every(({ opening }) => opening === teams[0].opening) && teams[0].opening;
  const opener = teams[ownSide(game)] ?? teams.find((team) => !team.counted && !team.opened) ?? teams.find((team) => !team.counted) ?? teams[0];
  const [winners, next] = [result.winners.map((side) => teams[side]), !round && club && !game.night && nextAfter(club, game)];
  const onward = !round && game.night && nextTable(game);
  const values = {
    round,
    ended,
    shared,
    of: round !== result.tieBreak && prices.end.play_to === null && prices.rounds.length,
    tie: round && round === result.tieBreak,
    final: result.finished,
    abandoned: !round && !result.finished,
    dealer: round && dealer(sides.map(({ now }) => now), game.first_dealer, round).name,
    day: !round && game.date && dayOf(game.date),
    rules: prices.name,
    friendly: game.friendly,
    target: prices.end.play_to && written(prices.end.play_to),
    winners: listed(winners.map(({ name }) => name), "and"),
    ...{ share: winners.length > 1, wins: winners.length === 1 && winners[0].alone, win: winners.length === 1 && winners[0].partners },
    margin: result.lead && written(result.lead),
    quota: round && booksInWords(prices, (book) => countIn(roundOf(prices, round).quota, book.key)),
    scores: scores && round,
    watches: !scores && round,
    corrects: scores && !game.slip && result.rounds.length,
    last: prices.end.play_to === null && round === prices.rounds.length,
    we: part(opener.alone ? "I" : "we").textContent,
    cut: prices.cut?.name,
    yet: teams.some(({ counted }) => counted) && teams.filter(({ counted }) => !counted).map(({ name }) => name).join(", "),
    again: !round && scores && !club.lost && !next && !game.night,
    onward,
    nextGame: onward?.night?.number,
    nextTable: onward?.night?.table,
    tables: !round && game.night && !onward,
    swap: hasPartners(game),
    next,
    note: game.note,
    waits: unsent().some((each) => each.game === game.id),
  };
  const screen = part("scoreboard", { ...values, free: !values.quota });
  screen.querySelector("header").toggleAttribute("data-awake", Boolean(round));
  if (sides.length > 2 || result.finished) screen.querySelector(".teams").classList.add(sides.length > 2 ? "many" : "final");
  screen.querySelector(".teams").append(...teams.map((team) => teamRow(game, team, shared)));
  if (round && prices.cut) screen.querySelector(".cuts").append(...teams.map((team) => cutRow(game, team)));
  drawRounds(screen, game, scores);
  tellTable(screen, game);
  link(screen, { count: countPage(game, round), opening: `${game.path}rounds/${round}/teams/${opener.side + 1}/opening/`, rules: `${game.path}rules/`, next: next?.path, onward: onward?.path });
  for (const button of screen.querySelectorAll("[data-again]")) button.addEventListener("click", () => playAgain(game, Boolean(button.value)));
  screen.querySelector("[data-throw]").addEventListener("click", ({ currentTarget }) => {
    if (!confirm(currentTarget.dataset.throw)) return;
    forgetGame(game.id);
    changed();
    go("/", { replace: true });
  });
  const signal = show(screen, sides.map(({ title }) => title).join(", "));
  showClocks();
  if (ended && round === ended + 1 && !values.yet) drawRoundEnd(screen, game, teams, values, signal);
  // So that the server's scoreboard doesn't announce these rounds again.
  pass(`round:${game.path}`, round);
  giveWay(game, signal);
}
