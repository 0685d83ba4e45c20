// The count page's form, and the tally that a team's panel holds. What the server would refuse is NaN.
import { add, countsOf } from "../rules/melds.js";
import { isByKey } from "../rules/score.js";

export let form, prices, round, panels;

export const all = (part, selector) => [...part.querySelectorAll(selector)];

export function bind() {
  form = document.querySelector("[data-count]");
  prices = JSON.parse(form.querySelector("#prices").textContent);
  round = Number(form.dataset.count.split("/")[1]);
  panels = all(form, "[data-panel]");
}

export const placeOf = (panel) => `${form.dataset.count}/${panel.dataset.panel}`;
export const shownPanel = () => panels.find((panel) => !panel.hidden);
export const field = (panel, name) => panel.querySelector(`[name="t${panel.dataset.panel}-${name}"]`);
export const redraw = () => form.dispatchEvent(new Event("redraw"));

export function set(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

export function onRedraw(draw) {
  for (const change of ["input", "redraw"]) form.addEventListener(change, () => draw(shownPanel()));
  draw(shownPanel());
}

const NUMBER = "(?:[1-9]\\d{0,2}(?:,\\d{3}){1,3}|\\d{1,12})";
const SUM = new RegExp(`^[+-]?\\s*${NUMBER}(?:\\s*[+-]\\s*${NUMBER})*\\s*\\+?$`);

// As in scorekeeper/forms/fields.py.
function sum(text) {
  const plain = text.replace(/[−–—]/g, "-").trim();
  if (!plain) return 0;
  return SUM.test(plain) ? add(plain.replace(/[\s,]/g, "").match(/-?\d+/g).map(Number)) : NaN;
}

const startsWithMinus = (text) => /^\s*[-−–—]/.test(text);
const notNegative = (input) => (sum(input?.value ?? "") < 0 ? NaN : sum(input?.value ?? ""));

// Cards left are taken off whatever their sign, but "-20+15" could mean two things.
const takenOff = ({ value }) => (startsWithMinus(value) && /\+\s*0*[1-9]/.test(value) ? NaN : Math.abs(sum(value)));

function signed(panel, name) {
  const text = field(panel, name).value;
  if (field(panel, `${name}_sign`).checked || sum(text) <= 0) return sum(text);
  return startsWithMinus(text) ? NaN : -sum(text);
}

export function count(line) {
  const tapped = line.querySelector("[type=radio]:checked");
  return tapped && tapped.value !== "more" ? Number(tapped.value) : notNegative(line.querySelector("[inputmode]"));
}

export const byMelds = (panel) => field(panel, "way").value === "melds";
export const tapsHand = (panel) => byMelds(panel) && field(panel, "left_way").value !== "typed";
export const meldsOf = (panel) => field(panel, "melds").value.split(",").filter(Boolean).map((meld) => meld.split(" "));
export const handOf = (panel) => field(panel, "hand").value.split(" ").filter(Boolean);

export function tappedLeft(panel) {
  const { red = 0, black = 0, ...left } = Object.fromEntries(countsOf(handOf(panel)));
  return { left, red_caught: red, black_caught: black };
}

export function tallyOf(panel) {
  if (!byMelds(panel) && field(panel, "just_total").checked) return { total: signed(panel, "total") };
  const tally = { books: {}, extras: {}, went_out: panel.querySelector("[data-out]").checked };
  for (const line of all(panel, "[data-line]")) {
    const [part, key] = line.dataset.line.split(" ");
    if (byMelds(panel) && line.dataset.copy === "table") continue;
    tally[part] = isByKey(part) ? { ...tally[part], [key]: count(line) } : count(line);
  }
  return {
    ...tally,
    ...(byMelds(panel)
      ? { melds: meldsOf(panel), other_cards: notNegative(field(panel, "other_cards")) }
      : { melded: notNegative(field(panel, "melded")) }),
    ...(tapsHand(panel) ? tappedLeft(panel) : { left: takenOff(field(panel, "left")) }),
    adjustment: { points: signed(panel, "adjustment") },
  };
}
