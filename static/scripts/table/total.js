// The running total, and each line's share of it.
import { lines, milestonesReached, pointsLaid, pointsOf, score } from "../rules/score.js";
import { written } from "../rules/words.js";
import { all, form, onRedraw, prices, round, tallyOf } from "./panel.js";

function draw(panel) {
  const total = form.querySelector("[data-round-total]");
  const tally = tallyOf(panel);
  const text = written(score(prices, tally, round));
  if (total.textContent !== text) total.textContent = text;

  for (const { part, key, count, each } of lines(prices, tally)) {
    const subtotal = panel.querySelector(`[data-line="${part} ${key}"] [data-subtotal]`);
    if (subtotal) subtotal.textContent = count * each === 0 ? "" : written(count * each);
  }
  const reached = milestonesReached(prices, tally);
  for (const [at, line] of all(panel, "[data-milestone]").entries()) line.hidden = !reached.includes(prices.milestones[at]);

  // A long sum doesn't fit its box, so it is shown whole below.
  const points = { melded: pointsLaid(prices, tally), left: pointsOf(prices, tally.left) };
  for (const whole of all(panel, "[data-whole-sum]")) {
    const typed = whole.parentElement.querySelector("input").value;
    whole.textContent = /\d\s*[-+]\s*\d/.test(typed) ? `${typed} = ${written(points[whole.dataset.wholeSum])}` : "";
  }
}

export const startTotal = () => onRedraw(draw);
