// Starting a game on the pad: from empty seats, or the same table again.
import { tell } from "../blanks.js";
import { swapPartners } from "../rules/seating.js";
import { changesOf, every, forgetGame, get } from "../store.js";
import { startSeats } from "../table/seats.js";
import { begin, gamesOf, isSame, nameKey, nextAfter, rulesOf, stillPlaying, today } from "./games.js";
import { go, ignoreSecondTap, link, noRoom, part, show } from "./screen.js";
import { plainText } from "./tallies.js";

const ANY_OTHER = "other";

// With those who have so far played only on this phone.
function playersOf(club) {
  const seated = every("game").filter((game) => game.club === club.id).flatMap((game) => game.sides.flatMap(({ players }) => players));
  const players = [...club.players, ...seated.filter(({ id }) => !id)];
  return players.filter((player) => players.find((each) => isSame(each, player)) === player).sort((a, b) => a.name.localeCompare(b.name));
}

function open(game, replace) {
  if (!game) return noRoom();
  go(`/games/${game.id}/`, { replace });
  ignoreSecondTap();
}

export function playAgain(game, swap) {
  const [club, now] = [get("club", game.club), game.sides.map((side) => side.now)];
  const following = nextAfter(club, game);
  if (following) return open(following, false);
  const teams = swap ? swapPartners(now).map((players) => ({ players })) : game.sides.map(({ name }, at) => ({ name, players: now[at] }));
  // Today's version of the same rules, if the phone has it.
  const isItsSet = ([set, id]) => rulesOf(id) && (game.set ? set === game.set : rulesOf(id).prices.name === game.prices.name);
  const rules = club.choices.find(isItsSet)?.[1] ?? game.rules;
  const details = { rules, season: game.season, first_dealer: (game.first_dealer + 1) % now.flat().length, friendly: game.friendly && game.date === today(club) };
  open(begin(club, teams, { ...details, named_at: game.named_at ?? club.named_at }), false);
}

function drawSeats(screen, sizes, typed) {
  const alone = Math.max(...sizes) === 1;
  const teams = sizes.map((size, side) => {
    const team = part("seats", { alone, partners: !alone, number: side + 1 });
    team.classList.add(`team-${side + 1}`);
    for (let at = 0; at < size; at++) {
      const seat = team.appendChild(part("seat")).querySelector("input");
      seat.name = `seat-${side + 1}-${at + 1}`;
      seat.value = typed(seat.name) ?? "";
      seat.setAttribute("aria-label", part(alone ? "lone seat" : "team seat", { side: side + 1, seat: at + 1 }).textContent);
    }
    return team;
  });
  screen.querySelector(".seats").append(...teams);
}

function drawPlayers(screen, players) {
  const tiles = players.map(({ name, colour = 0 }) => {
    const tile = part("player tile", { name });
    tile.dataset.player = name;
    tile.firstElementChild.classList.add(`own-${colour}`);
    tile.firstElementChild.dataset.initial = (name.match(/[\p{L}\p{N}]/u)?.[0] ?? [...name][0]).toUpperCase();
    return tile;
  });
  screen.querySelector(".people").prepend(...tiles);
  screen.querySelector(".people").classList.toggle("crowd", players.length > 15);
}

// The teams, or the box that is wrong and why.
function teamsIn(screen, known, everySeat) {
  const seen = new Set();
  const teams = [];
  for (const team of screen.querySelectorAll(".seats > *")) {
    const players = [];
    for (const box of team.querySelectorAll("input")) {
      const name = plainText(box.value);
      if (name ? seen.has(nameKey(name)) : everySeat) return { box, cause: name ? "twice" : "empty", name };
      const { id, name: spelling = name } = known.find((each) => isSame(each, { name })) ?? {};
      if (name) players.push({ id, name: spelling });
      seen.add(nameKey(name));
    }
    if (players.length) teams.push({ players });
  }
  return teams.length > 1 ? { teams } : { cause: "few" };
}

function refuse(screen, { box, cause, name, playing }) {
  screen.querySelector("[data-refusal]")?.remove();
  const notice = part("seat refused", { [cause]: true, name });
  if (playing) link(notice, { game: playing.path });
  (box?.parentElement ?? screen.querySelector(".seats")).after(notice);
  notice.focus();
}

// `given` holds what was typed so far, here or on the server's page, by each field's name.
export function showNewGame(club, given, seatAt = (name) => given?.[name]) {
  const [screen, players, [last]] = [part("new game"), playersOf(club), gamesOf(club.id)];
  const [form, shape] = [screen.querySelector("form"), screen.querySelector("[name=shape]")];
  const choices = club.choices.filter(([, id]) => rulesOf(id));
  form.elements.house_rules.append(...choices.map(([key, id]) => new Option(rulesOf(id).prices.name, key)));
  const wanted = { shape: last?.sides.map((side) => side.players.length).join("-"), ...given };
  for (const box of [shape, ...form.querySelectorAll("select")]) if ([...box.options].some(({ value }) => value === wanted[box.name])) box.value = wanted[box.name];
  form.elements.note.value = given?.note ?? "";
  const sizesNow = () => shape.selectedOptions[0].dataset.sizes.split(" ").map(Number);
  const drawn = shape.value;
  drawSeats(screen, sizesNow(), seatAt);
  drawPlayers(screen, players);
  tell(screen, { other: drawn === ANY_OTHER });
  link(screen, { back: `/clubs/${club.id}/` });
  show(screen, "New game");
  startSeats();

  shape.addEventListener("change", () => {
    const names = [...screen.querySelectorAll("[data-seat]")].map(({ value }) => value.trim()).filter(Boolean);
    if (names.length > sizesNow().reduce((sum, size) => sum + size)) {
      shape.value = drawn;
      return refuse(screen, { cause: "small", name: names.length });
    }
    const typed = Object.fromEntries(new FormData(form));
    showNewGame(club, typed, shape.value === ANY_OTHER ? undefined : () => names.shift());
  });
  let asked;
  form.addEventListener("input", () => screen.querySelector("[data-refusal]")?.remove());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { teams, ...fault } = teamsIn(screen, players, drawn !== ANY_OTHER);
    if (!teams) return refuse(screen, fault);
    const playing = stillPlaying(club, teams.flatMap((team) => team.players));
    // As at the club, starting the same players again puts their unscored game right.
    if (playing?.revision === 0 && !playing.rounds.length && !changesOf(playing.id).some(({ held }) => held)) forgetGame(playing.id);
    else if (playing && asked !== playing.id) {
      asked = playing.id;
      return refuse(screen, { cause: "playing", playing });
    }
    const { house_rules, season, note } = form.elements;
    open(begin(club, teams, { rules: choices[house_rules.selectedIndex][1], friendly: Boolean(season.value), note: plainText(note.value) }), true);
  });
  return form;
}
