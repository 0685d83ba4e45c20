// Brings a count form to life. The server's page has one, and the pad draws one after another.
import { startDrafts } from "./drafts.js";
import { leadBackHere } from "./faces.js";
import { startHand } from "./hand.js";
import { startKeypad } from "./keypad.js";
import { all, bind, form, placeOf, shownPanel } from "./panel.js";
import { startPiles } from "./piles.js";
import { startRefusals } from "./refusal.js";
import { startTabs } from "./tabs.js";
import { startTotal } from "./total.js";
import { startWays } from "./ways.js";
import { startWrongTeam } from "./wrong-team.js";
import { get } from "../store.js";

// Enter goes on to the next empty box, and then to Save. A bare total is a whole count, so there it saves.
function goOn(event) {
  if (event.key !== "Enter" || !event.target.matches("input[type=text]")) return;
  event.preventDefault();
  const [boxes, save] = [all(shownPanel(), "input[type=text]").filter((box) => box.offsetParent), form.querySelector("[data-save]")];
  if (event.target.enterKeyHint === "send") save.click();
  else (boxes.slice(boxes.indexOf(event.target) + 1).find((box) => !box.value) ?? save).focus();
}

// A reload, Back, the next team and a look at the rules all carry on with a count. Coming from anywhere else begins anew.
export function isCarriedOn(path) {
  const cameFrom = document.referrer && new URL(document.referrer).pathname;
  const arrived = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  return !arrived || cameFrom === path || cameFrom.startsWith(path.replace(/rounds\/.*/, "rules/"));
}

// `carriesOn` is false if the person has come from elsewhere. `signal` says when the form has gone.
export function startCount(carriesOn, signal) {
  bind();
  startWays();
  startTabs(signal);
  startTotal();
  startPiles();
  startHand();
  startKeypad(signal);
  form.addEventListener("keydown", goOn);
  startDrafts(carriesOn);
  startWrongTeam();
  startRefusals();
  // With no draft, the address that the server gave is what holds the count.
  leadBackHere(signal, () => get("draft", placeOf(shownPanel())));
}
