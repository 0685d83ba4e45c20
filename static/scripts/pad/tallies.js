// Between a team's boxes and a tally, as scorekeeper/forms/count.py does on the server.
import { isByKey, lines, pointsLaid, pointsOf } from "../rules/score.js";
import { all, byMelds, count, field, handOf, prices, tallyOf, tapsHand } from "../table/panel.js";

export const plainText = (text) => text.replace(/[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]/gu, " ").replace(/\s+/g, " ").trim();
const typed = (panel, name) => field(panel, name)?.value.trim() ?? "";
const isEmpty = (value) => !value || (typeof value === "object" && !Object.keys(value).length);
const withoutEmpty = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => !isEmpty(value)));

export function blanksIn(panel) {
  return {
    laidBlank: !typed(panel, byMelds(panel) ? "melds" : "melded"),
    leftBlank: tapsHand(panel) ? !handOf(panel).length : !typed(panel, "left"),
  };
}

// The first box that can't be read, the name of the sentence that says why, and the most that the box takes.
export function faultIn(panel) {
  const [tally, { limits }] = [tallyOf(panel), prices];
  const number = (box, value, most) => box && [box, (Number.isNaN(value) && "number") || (Math.abs(value) > most && "range"), most];
  const unless = (holds, name, cause) => !holds && [field(panel, name), cause];
  const firstOf = (faults) => faults.find((fault) => fault?.[1]);
  if ("total" in tally) return firstOf([unless(typed(panel, "total"), "total", "total"), number(field(panel, "total"), tally.total, limits.total)]);
  const skipped = (line) => (byMelds(panel) && line.dataset.copy === "table") || (tapsHand(panel) && line.dataset.copy === "left");
  const { laidBlank, leftBlank } = blanksIn(panel);
  return firstOf([
    ...all(panel, "[data-line]").filter((line) => !skipped(line)).map((line) => {
      const box = line.querySelector("[inputmode]");
      return line.querySelector("[value=more]:checked") && !box.value.trim() ? [box, "many"] : number(box, count(line), limits.count);
    }),
    ...["melded", "other_cards", "left"].map((name) => typeof tally[name] === "number" && number(field(panel, name), tally[name], limits.points)),
    unless(byMelds(panel) || !(laidBlank && leftBlank), "melded", "laid"),
    unless(!byMelds(panel) || isEmpty(withoutEmpty(tally.books)) || typed(panel, "other_cards"), "other_cards", "other"),
    number(field(panel, "adjustment"), tally.adjustment.points, limits.total),
    unless(typed(panel, "adjustment") || !typed(panel, "reason"), "adjustment", "reason"),
  ]);
}

// With nothing in it that a game file would leave out.
export function tallyIn(panel) {
  const { total, melds, books, extras, adjustment, ...rest } = tallyOf(panel);
  if (total !== undefined) return { total: total || 0, ...withoutEmpty({ went_out: panel.querySelector("[data-out]").checked }) };
  const nested = { books, extras, adjustment: { ...adjustment, reason: plainText(typed(panel, "reason")) } };
  return { ...withoutEmpty({ ...rest, ...Object.fromEntries(Object.entries(nested).map(([name, each]) => [name, withoutEmpty(each)])) }), ...(melds && { melds }) };
}

const signedAs = (name, points) => ({ [name]: Math.abs(points), [`${name}_sign`]: points < 0 ? "minus" : "plus" });

function asTapped({ melds, left = {}, other_cards = 0, red_caught = 0, black_caught = 0 }) {
  const exact = typeof left === "object";
  const hand = exact ? Object.entries({ ...left, red: red_caught, black: black_caught }).flatMap(([card, many]) => Array(many).fill(card)) : [];
  return { way: "melds", melds: melds.map((meld) => meld.join(" ")).join(), other_cards, hand: hand.join(" "), left_way: exact ? "" : "typed", copied: exact ? "table left" : "table" };
}

// What a person would have typed to make it, by each box's name.
export function asTyped(list, tally, saved) {
  const values = { went_out: tally.went_out && "on" };
  if ("total" in tally) return { ...values, just_total: "on", ...signedAs("total", tally.total) };
  for (const { part, key, count: many } of lines(list, tally)) values[isByKey(part) ? `${part}-${key}` : part] = many;
  if (saved) Object.assign(values, { melded: pointsLaid(list, tally), left: pointsOf(list, tally.left) });
  if (tally.adjustment) Object.assign(values, signedAs("adjustment", tally.adjustment.points ?? 0), { reason: tally.adjustment.reason });
  return tally.melds ? { ...values, ...asTapped(tally) } : values;
}
