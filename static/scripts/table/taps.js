// Answers the opening check on the phone, at each tap. The taps stay in the address, for reload and Back.
import { tell } from "../blanks.js";
import { addressed, here } from "../reach.js";
import { cardPoints, inOrder, inWords, rankOf } from "../rules/melds.js";
import { check, oneCardAway } from "../rules/opening.js";
import { listed, written } from "../rules/words.js";
import { copyOf, faceOf, leadBackHere, reveal } from "./faces.js";

let form, verdict, area, prices, needed, taps;

const isCard = (tap) => Object.hasOwn(prices.values, tap);
const isBegun = (meld) => meld.length < prices.melds.shortest;

// As in scorekeeper/forms/taps.py, which lays the same taps again before the team is marked as opened.
function lay() {
  const melds = [];
  let chosen = -1;
  for (const tap of taps) {
    if (!isCard(tap)) {
      chosen = melds.findIndex((_, at) => tap === `meld${at}`);
      continue;
    }
    if (!prices.wilds.includes(tap)) {
      const home = melds.findIndex((meld) => rankOf(prices, meld) === tap && meld.length < (prices.melds.longest ?? Infinity));
      const waits = chosen >= 0 && !rankOf(prices, melds[chosen]) && isBegun(melds[chosen]);
      if (home >= 0 || !waits) chosen = home;
    }
    if (chosen < 0) chosen = melds.push([]) - 1;
    melds[chosen] = inOrder(prices, [...melds[chosen], tap]);
  }
  return { melds, chosen };
}

function rowOf(meld, at, chosen, checked) {
  const row = copyOf("meld");
  const [button, points, fault] = [row.querySelector("button"), written(cardPoints(prices, meld)), checked.faults[at]];
  const begun = isBegun(meld) && checked.short > 0;
  const waits = begun && !rankOf(prices, meld);
  button.value = `meld${at}`;
  button.setAttribute("aria-pressed", at === chosen);
  button.setAttribute("aria-label", `${inWords(prices, meld)}. ${points}`);
  button.firstElementChild.append(...meld.map(faceOf));
  tell(row, { points, waits, hint: begun && !waits && fault, fault: !begun && fault });
  return row;
}

function draw() {
  const { melds, chosen } = lay();
  const checked = check(prices, melds, needed);
  const near = listed(oneCardAway(prices, melds, needed).map((rank) => prices.names[rank][2]), "or");
  const focused = area.contains(document.activeElement);
  area.replaceChildren(...melds.map((meld, at) => rowOf(meld, at, chosen, checked)));
  tell(form, {
    words: chosen < 0 ? "" : [inWords(prices, melds[chosen]), checked.faults[chosen]].filter(Boolean).join(". "),
    empty: !melds.length,
    opens: checked.opens,
    short: melds.length > 0 && checked.short > 0 && written(checked.short),
    near,
    far: !near,
    illegal: melds.length > 0 && !checked.short && !checked.opens,
    chosen: chosen >= 0,
    unchosen: chosen < 0,
  });
  tell(verdict, { worth: written(checked.worth) });
  verdict.elements.opened.disabled = !checked.opens;
  if (chosen >= 0) reveal(area, area.children[chosen]);
  if (focused) area.children[chosen]?.querySelector("button").focus({ preventScroll: true });
}

function follow(event) {
  event.preventDefault();
  const tap = event.submitter.value;
  if (tap === "back") while (taps.length && !isCard(taps.pop()));
  else if (taps.length < form.dataset.most) taps.push(tap);
  verdict.elements.taps.value = taps.join(" ");
  const query = `?${new URLSearchParams({ taps: taps.join(" ") })}`;
  history.replaceState(null, "", addressed(here().pathname + query));
  for (const link of document.querySelectorAll("[data-same-cards]")) link.search = query;
  draw();
}

export function startTaps(signal) {
  [form, verdict, area] = ["taps", "verdict", "melds"].map((name) => document.querySelector(`[data-${name}]`));
  prices = JSON.parse(document.querySelector("#prices").textContent);
  needed = Number(form.dataset.needed);
  taps = form.elements.taps.value.split(" ").filter(Boolean);
  form.addEventListener("submit", follow);
  draw();
  leadBackHere(signal);
}
