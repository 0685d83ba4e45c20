// The server's count form has one team's panel, for round 1. This makes it into a game's, for any round.
import { entriesOf, openings } from "../rules/game.js";
import { roundOf } from "../rules/score.js";
import { signed } from "../rules/words.js";
import { all } from "../table/panel.js";
import { hasPartners, noteOf } from "./games.js";
import { drawnFor, part } from "./screen.js";
import { asTyped } from "./tallies.js";

const NAMING = ["name", "id", "for", "aria-labelledby", "aria-describedby"];
const LONGEST_REASON = 2000;

function enter(panel, name, value) {
  const boxes = all(panel, "[name]").filter((box) => box.name === `t${panel.dataset.panel}-${name}`);
  const chip = boxes.find((box) => box.value === String(value));
  if (boxes[0]?.type === "checkbox") boxes[0].checked = Boolean(value);
  else if (boxes[0]?.type !== "radio") for (const box of boxes) box.value = value ?? "";
  else if (chip) chip.checked = true;
  else {
    enter(panel, `more-${name}`, value);
    (boxes.find((box) => box.value === "more") ?? boxes.at(-1)).checked = true;
  }
}

function panelFor(specimen, game, round, side) {
  const [panel, { title, players }, entries] = [specimen.cloneNode(true), game.sides[side], entriesOf(game, round)];
  for (const each of all(panel, "*")) {
    for (const name of NAMING) if (each.hasAttribute(name)) each.setAttribute(name, each.getAttribute(name).replace(/^(id_)?t1-/, `$1t${side + 1}-`));
  }
  const [saved, revision] = [entries[side], Math.max(game.revision, 1)];
  const next = hasPartners(game) ? "next team" : "next player";
  const button = entries.some((tally, at) => at !== side && !tally) ? next : saved ? "correction" : "round";
  Object.assign(panel.dataset, {
    panel: side + 1,
    name: title,
    way: saved ? (saved.melds ? "melds" : "points") : "",
    minimum: openings(game.prices, game.result, round)[side],
    savedAt: saved ? revision : 0,
    button: part(`save ${button}`).textContent,
  });
  panel.setAttribute("aria-label", title);
  const out = panel.querySelector("[data-out]").parentElement;
  if (players.length === 1) out.querySelector("span").textContent = part("I went out").textContent;
  out.querySelector("b").textContent = signed(roundOf(game.prices, round).going_out);
  panel.querySelector("[name$='-reason']").maxLength = LONGEST_REASON;

  const noted = { extras: game.prices.cut ? { [game.prices.cut.key]: noteOf(game, round, side).exact_cuts ?? 0 } : {} };
  const typed = { ...asTyped(game.prices, saved ?? noted, Boolean(saved)), revision, version: game.revision ? game.rules : "" };
  for (const [name, value] of Object.entries(typed)) enter(panel, name, value);
  for (const [key, most] of Object.entries(game.prices.most_extras)) {
    for (const chip of all(panel, `[data-line="extras ${key}"] [type=radio]:not(:checked)`)) if (chip.value > most[players.length - 1]) chip.parentElement.remove();
  }
  return panel;
}

// The menu of teams in a header has one row, which is copied for each.
export function listTeams(screen, game, fill) {
  const row = screen.querySelector(".team-tabs > *");
  const rows = game.sides.map(({ title }, side) => {
    const copy = row.cloneNode(true);
    copy.querySelector("span").textContent = title;
    fill(copy, side);
    return copy;
  });
  row.replaceWith(...rows);
  screen.querySelector("[data-who]").textContent = part(hasPartners(game) ? "team" : "player").textContent;
}

export function formFor(game, round, side) {
  const form = drawnFor(game, "count").querySelector("form");
  const specimen = form.querySelector("[data-panel]");
  specimen.replaceWith(...game.sides.map((_, at) => panelFor(specimen, game, round, at)));
  listTeams(form, game, (tab, at) => {
    tab.value = at + 1;
    if (entriesOf(game, round)[at]) tab.dataset.state = "saved";
  });
  form.setAttribute("action", `${game.path}rounds/${round}/count/`);
  form.dataset.count = `${game.id}/${round}`;
  form.querySelector("[data-round-number]").textContent = round;
  form.elements.team.value = side + 1;
  return form;
}
