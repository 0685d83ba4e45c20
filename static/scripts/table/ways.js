// Counting by melds or by points, and tapping or typing the cards left. Only the way that is showing is scored.
// What was tapped is copied into the boxes that stand for it, unless something was typed there.
import { booksHeld, pointsLaid, pointsOf } from "../rules/score.js";
import { chooseWay, chosenWay } from "../store.js";
import { copyOf } from "./faces.js";
import { all, byMelds, field, form, handOf, meldsOf, onRedraw, panels, prices, redraw, set, shownPanel, tallyOf, tappedLeft, tapsHand } from "./panel.js";

const copied = (panel) => field(panel, "copied").value.split(" ").filter(Boolean);

function markCopied(panel, group, is) {
  field(panel, "copied").value = [...copied(panel).filter((each) => each !== group), ...(is ? [group] : [])].join(" ");
}

function holdsTyping(panel, group) {
  const inputs = all(panel, `[data-copy=${group}] input:is(:checked, :not([type=radio]))`);
  return !copied(panel).includes(group) && inputs.some(({ value }) => !["", "0"].includes(value));
}

function copyTable(panel) {
  if (holdsTyping(panel, "table")) return;
  const tally = tallyOf(panel);
  for (const { key, count } of booksHeld(prices, tally)) {
    const line = panel.querySelector(`[data-line="books ${key}"][data-copy]`);
    if (!line) continue;
    const chip = line.querySelector(`[type=radio][value="${count}"]`);
    (chip ?? line.querySelector("[value=more]")).checked = true;
    line.querySelector("[inputmode]").value = chip ? "" : count;
  }
  field(panel, "melded").value = pointsLaid(prices, tally) || "";
  markCopied(panel, "table", true);
}

function copyHand(panel) {
  if (!tapsHand(panel) || holdsTyping(panel, "left")) return;
  const { left, ...threes } = tappedLeft(panel);
  field(panel, "left").value = handOf(panel).length ? pointsOf(prices, left) : "";
  for (const [name, count] of Object.entries(threes)) if (field(panel, name)) field(panel, name).value = count;
  markCopied(panel, "left", true);
}

function tapsAreKeptApart(panel) {
  return (meldsOf(panel).length && holdsTyping(panel, "table")) || (tapsHand(panel) && handOf(panel).length && holdsTyping(panel, "left"));
}

// Choosing a way is not yet a count, but a draft must know the way that it was made in.
function choose(panel, name, value) {
  if ("typed" in panel.dataset) return set(field(panel, name), value);
  field(panel, name).value = value;
  redraw();
}

function countBy(way) {
  const panel = shownPanel();
  if (way === "points") {
    panel.querySelector("[data-taps-kept]").hidden = !tapsAreKeptApart(panel);
    copyTable(panel);
    copyHand(panel);
  } else if (holdsTyping(panel, "left") && !handOf(panel).length) field(panel, "left_way").value = "typed";
  for (const other of panels) if (!other.dataset.way && !("typed" in other.dataset)) field(other, "way").value = way;
  choose(panel, "way", way);
  chooseWay(way);
}

function leftBy(way) {
  const panel = shownPanel();
  copyHand(panel);
  choose(panel, "left_way", way);
  (way ? field(panel, "left") : panel.querySelector("[data-card]")).focus();
}

export function startWays() {
  form.addEventListener("click", ({ target }) => {
    const { countBy: way, leftBy: leftWay } = target.closest("button")?.dataset ?? {};
    if (leftWay !== undefined) leftBy(leftWay);
    if (!way) return;
    countBy(way);
    form.querySelector(`[data-count-by]:not([data-count-by=${way}])`).focus();
  });

  form.addEventListener("input", ({ target }) => {
    const [group, panel] = [target.closest("[data-copy]")?.dataset.copy, target.closest("[data-panel]")];
    if (group) markCopied(panel, group, false);
    if (group === "left") field(panel, "left_way").value = holdsTyping(panel, "left") || byMelds(panel) ? "typed" : "";
  });

  // The field is empty until now, because without scripts the boxes are what is on the screen.
  for (const panel of panels) {
    panel.querySelector("[data-boxes]").before(copyOf("table"), copyOf("hand"));
    field(panel, "way").value = panel.dataset.way || chosenWay();
  }
  form.classList.add("has-ways");

  onRedraw((panel) => {
    form.classList.toggle("by-melds", byMelds(panel));
    form.classList.toggle("taps-hand", tapsHand(panel));
    panel.querySelector("[data-points-kept]").hidden = !(holdsTyping(panel, "table") || field(panel, "total").value);
  });
}
