// Counting a round on the pad. The phone judges the count, and keeps it as a change.
import { record } from "../changes.js";
import { here } from "../reach.js";
import { forgotten, judge } from "../rules/findings.js";
import { entriesOf, withTally } from "../rules/game.js";
import { score } from "../rules/score.js";
import { written } from "../rules/words.js";
import { changesOf, get, put, randomId, remove } from "../store.js";
import { startCount } from "../table/counting.js";
import { keep, restore } from "../table/drafts.js";
import { all, byMelds, field, form, panels, placeOf, round, shownPanel } from "../table/panel.js";
import { showRefusal } from "../table/refusal.js";
import { show as showStep } from "../table/tabs.js";
import { formFor } from "./count-form.js";
import { load, noteOf, ownSide, placeIn, spelt } from "./games.js";
import { go, ignoreSecondTap, link, noRoom, part, show } from "./screen.js";
import { blanksIn, faultIn, tallyIn } from "./tallies.js";

const SECTIONS = { melded: "opening", went_out: "going-out", left: "cards", extras: "extras" };
const sideOf = (panel) => panel.dataset.panel - 1;
const isTyped = (panel) => "typed" in panel.dataset;
const token = (doubts) => doubts.map(({ message }) => message).join("\n");

function refuseBox([box, cause, most]) {
  const notice = part("unreadable", { [cause]: true, typed: box.value.slice(0, 40), most: written(most) });
  (box.closest(".pair, .field, [data-line]")?.parentElement.closest(".pair") ?? box.closest(".field, [data-line]")).after(notice);
  box.setAttribute("aria-invalid", true);
  box.addEventListener("input", () => box.removeAttribute("aria-invalid"), { once: true });
  showRefusal();
}

function ask(game, panel, findings) {
  const [{ level, about, code }] = findings;
  const notice = part(code === "two_out" ? code : level, { name: panel.dataset.name });
  const lines = findings.map((finding) => {
    const line = part("finding", finding);
    link(line, { rule: `${game.path}rules/#${finding.code === "odd_meld" ? "melds" : SECTIONS[finding.about]}` });
    return line;
  });
  notice.querySelector("[data-findings]").replaceWith(...lines);
  for (const fix of all(notice, "[data-fix]")) fix.dataset.fix = about;
  for (const anyway of all(notice, "[name=accepted]")) anyway.value = token(findings);
  if (code === "two_out") panel.querySelector("[data-out]").parentElement.after(notice);
  else if (level === "error" && !byMelds(panel)) field(panel, "melded").closest(".pair").after(notice);
  else panel.querySelector("[data-taps-kept]").after(notice);
  if (level === "error" && about === "melded") {
    notice.dataset.aboutPiles = "";
    showStep(panel.dataset.panel, "table");
  }
  showRefusal();
}

// The others who went out, as they would be if it was this team after all.
function takenOut(game, side) {
  return entriesOf(game, round).flatMap((tally, at) => {
    const { went_out, ...rest } = tally ?? {};
    return went_out && at !== side ? [[at, rest]] : [];
  });
}

function changeFor(game, side, tally, more) {
  const { players } = game.sides[side];
  const replaces = spelt(entriesOf(game, round)[side]);
  // A count that waits hides whatever the club has saved there since.
  const hiding = changesOf(game.id).filter((each) => each.kind === "count" && each.round === round && placeIn(game, each.players) === side);
  const revision = Math.min(game.revision, more?.revision ?? game.revision, ...hiding.map((each) => each.revision ?? 0));
  return { kind: "count", round, players, rules: game.rules, tally: spelt(tally), score: score(game.prices, tally, round), replaces, ...more, revision };
}

// `drawn` is the game as the form showed it, which is what the count replaces. False if it was not saved.
function save(drawn, panel, answers) {
  for (const notice of all(form, "[data-refusal]")) notice.remove();
  const fault = faultIn(panel);
  if (fault) return refuseBox(fault);
  const [side, tally, latest] = [sideOf(panel), tallyIn(panel), load(drawn.id)];
  const now = latest?.rules === drawn.rules && latest.sides[side].title === drawn.sides[side].title ? latest : drawn;
  const moved = answers.takes_out && tally.went_out ? takenOut(now, side) : [];
  const game = moved.reduce((so, [at, each]) => withTally(so, round, at, each), now);
  const saved = entriesOf(now, round)[side];
  const found = [...judge(game.prices, game, game.result, round, side, tally), ...forgotten(game.prices, tally, { ...blanksIn(panel), ...(saved ? {} : noteOf(now, round, side)) })];
  const errors = found.filter(({ level }) => level === "error");
  if (errors.length) return ask(now, panel, errors.slice(0, 1));
  const standing = saved ? judge(now.prices, now, now.result, round, side, saved).map(({ message }) => message) : [];
  const doubts = found.filter(({ message }) => !standing.includes(message));
  if (doubts.length && ![true, token(doubts)].includes(answers.accepted)) return ask(now, panel, doubts);

  // A draft may be from before another phone's count, and must not replace that one unasked.
  const revision = Number(field(panel, "revision").value);
  const own = { key: answers.key ?? randomId(24), revision, accepted: found.map(({ code }) => code), ...(revision < drawn.revision && { replaces: null }) };
  if (!record(drawn, ...moved.map(([at, each]) => changeFor(now, at, each)), changeFor(drawn, side, tally, own))) return noRoom();
  for (const kind of ["draft", "waiting"]) remove(kind, placeOf(panel));
  return true;
}

// On to a team that has typed something or has not counted, and then to the scoreboard.
function moveOn(drawn, panel, saved) {
  const entries = entriesOf(load(drawn.id) ?? drawn, round);
  const others = [...panels.slice(sideOf(panel) + 1), ...panels.slice(0, sideOf(panel))];
  const next = others.find((each) => isTyped(each) || !entries[sideOf(each)]);
  const [action, first] = [form.getAttribute("action"), saved && panel.dataset.savedAt === "0"];
  if (next) go(`${action}?team=${next.dataset.panel}`, { replace: true, carriesOn: true });
  else go(drawn.path, { replace: true, ended: first && round });
  ignoreSecondTap();
}

function firstSide(game, number) {
  const [entries, own] = [entriesOf(game, number), ownSide(game)];
  return own >= 0 && (!entries[own] || entries.every(Boolean)) ? own : Math.max(entries.indexOf(null), 0);
}

export function showCount(game, number, { carriesOn }) {
  const asked = here().searchParams.get("team") - 1;
  const signal = show(formFor(game, number, game.sides[asked] ? asked : firstSide(game, number)), `Score round ${number}`);
  startCount(carriesOn, signal);
  let answers = {};
  form.addEventListener("input", () => (answers = {}));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [panel, { name, value } = {}] = [shownPanel(), event.submitter ?? undefined];
    if (panel.dataset.savedAt !== "0" && !isTyped(panel)) return moveOn(game, panel, false);
    if (name === "not_out") panel.querySelector("[data-out]").click();
    if (answers.panel !== panel) answers = { panel };
    if (name) answers[name] = value;
    if (save(game, panel, answers)) moveOn(game, panel, true);
  });
}

// A count that the server's page got no answer to. It keeps its key, since it may have got through.
export function takeOver(game, entry, goOn) {
  const [panel, later] = [shownPanel(), get("draft", entry.place)];
  const fields = Object.fromEntries(entry.fields);
  const answer = (name) => Boolean(fields[`t${entry.team}-${name}`]);
  restore(panel, { fields });
  keep(panel);
  remove("waiting", entry.place);
  const saved = save(game, panel, { key: entry.key, accepted: answer("accepted"), takes_out: answer("takes_out") });
  if (later && JSON.stringify(later) !== entry.draft) {
    // It was changed after Save. That stays a draft, with a key of its own, and outdates any question.
    const key = randomId(24);
    put("draft", entry.place, { key, fields: { ...later.fields, [`t${entry.team}-key`]: key }, revision: Math.max(game.revision, 1) });
    if (!saved) go(`${entry.url}?team=${entry.team}`, { replace: true, carriesOn: true });
  }
  if (!saved) return false;
  if (goOn) moveOn(game, panel, true);
  return true;
}
