// The running total and the card counter. They only add up points that the server put in the page;
// the server's reply gives the exact score.

const form = document.querySelector("[data-count]");
const NUMBER = "(?:[1-9]\\d{0,2}(?:,\\d{3}){1,3}|\\d{1,12})";
const SUM = new RegExp(`^[+-]?\\s*${NUMBER}(?:\\s*[+-]\\s*${NUMBER})*\\s*\\+?$`);

const all = (part, selector) => [...part.querySelectorAll(selector)];
const add = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
const written = (value) => (Number.isNaN(value) ? "?" : (value || 0).toLocaleString("en-US").replace("-", "−"));

// As in scorekeeper/forms/fields.py. What the server would refuse is NaN.
function sum(text) {
  const plain = text.replace(/[−–—]/g, "-").trim();
  if (!plain) return 0;
  return SUM.test(plain) ? add(plain.replace(/[\s,]/g, "").match(/-?\d+/g).map(Number)) : NaN;
}

const notNegative = (value) => (value < 0 ? NaN : value);
const startsWithMinus = (text) => /^\s*[-−–—]/.test(text);

// Cards left are taken off whatever their sign, but "-20+15" could mean two things.
const takenOff = (text) => (startsWithMinus(text) && /\+\s*0*[1-9]/.test(text) ? NaN : Math.abs(sum(text)));

function signed(part) {
  const text = part.querySelector("[inputmode]").value;
  const value = sum(text);
  if (!part.querySelector("[value=minus]").checked || value <= 0) return value;
  return startsWithMinus(text) ? NaN : -value;
}

function count(line) {
  const tapped = line.querySelector("[type=radio]:checked");
  if (tapped && tapped.value !== "more") return Number(tapped.value);
  const typed = line.querySelector("[inputmode]");
  if (!typed) return Number(line.querySelector("input").checked);
  return line.matches(".pile.left") ? takenOff(typed.value) : notNegative(sum(typed.value));
}

function linePoints(line) {
  const points = count(line) * line.dataset.each;
  const subtotal = line.querySelector("[data-subtotal]");
  if (subtotal) subtotal.textContent = points === 0 ? "" : written(points);
  // A long sum doesn't fit its box, so it is shown whole below.
  const whole = line.querySelector("[data-whole-sum]");
  const typed = whole && line.querySelector("[inputmode]").value;
  if (whole) whole.textContent = /\d\s*[-+]\s*\d/.test(typed) ? `${typed} = ${written(Math.abs(points))}` : "";
  return points;
}

function milestonePoints(milestone) {
  const lines = milestone.dataset.milestone.split(" ").map((name) => form.elements[name][0].closest("[data-line]"));
  milestone.hidden = !(add(lines.map(count)) >= milestone.dataset.atLeast);
  return milestone.hidden ? 0 : Number(milestone.dataset.each);
}

function counterPoints(counter) {
  const points = add(all(counter, "[data-value]").map((row) => sum(row.querySelector("input").value) * row.dataset.value));
  counter.querySelector("[data-subtotal]").textContent = written(points);
  return points;
}

// The counter's points are the last part of its field. This is what was typed before them.
function typedBeside(counter) {
  const text = document.getElementById(counter.dataset.counter).value.trim().replace(/\+$/, "");
  const own = Number(counter.dataset.points) ? text.replace(new RegExp(`(^|\\+)${counter.dataset.points}$`), "") : text;
  return sum(own) === 0 ? "" : own;
}

function drawCounter(counter) {
  const points = counterPoints(counter);
  if (!Number.isNaN(points)) counter.dataset.points = points;
  const typed = typedBeside(counter);
  counter.querySelector("[data-beside]").hidden = !typed;
  counter.querySelector("[data-beside] b").textContent = written(Math.abs(sum(typed)));
}

function fillField(counter, typed) {
  const points = counterPoints(counter);
  const field = document.getElementById(counter.dataset.counter);
  if (!Number.isNaN(points)) field.value = [typed.replace(/^[-−]/, ""), points].filter(Boolean).join("+") || 0;
}

function redraw() {
  const panel = form.querySelector("[data-panel]:not([hidden])");
  all(panel, "[data-counter]").forEach(drawCounter);
  const total = panel.querySelector(".total-only").checked
    ? signed(panel.querySelector("[data-just-total]"))
    : add(all(panel, "[data-line]").map(linePoints)) +
      add(all(panel, "[data-milestone]").map(milestonePoints)) +
      signed(panel.querySelector("[data-adjustment]"));
  form.querySelector("[data-round-total]").textContent = written(total);
}

// The counter adds to its field. Typing in the field takes over from the counter, and keeps the sum so far.
function followCounter(target) {
  const counter = target.closest("[data-counter]");
  if (counter) fillField(counter, typedBeside(counter));
  for (const row of all(form, `[data-counter="${target.id}"] input`)) row.value = "";
}

form.addEventListener("input", ({ target }) => {
  followCounter(target);
  redraw();
});
form.addEventListener("click", ({ target }) => {
  const counter = target.matches("[data-beside] button") && target.closest("[data-counter]");
  if (!counter) return;
  fillField(counter, "");
  counter.querySelector("input").dispatchEvent(new Event("input", { bubbles: true }));
});
form.addEventListener("redraw", redraw);
redraw();
