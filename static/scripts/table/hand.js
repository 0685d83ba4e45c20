// The second step of counting by melds: the cards left in hands and feet, a tap for each.
import { tell } from "../blanks.js";
import { add, pilePoints } from "../rules/melds.js";
import { score } from "../rules/score.js";
import { written } from "../rules/words.js";
import { copyOf, faceOf, nameOf, onPress, turn } from "./faces.js";
import { all, byMelds, field, handOf, meldsOf, onRedraw, panels, prices, round, set, tappedLeft } from "./panel.js";

const pasts = new WeakMap();
const partOf = (panel) => panel.querySelector("[data-hand]");

// After a reload nothing is remembered, but in a new count the last card is still the last that was tapped.
const canUndo = (panel) => pasts.get(panel).length > 0 || (panel.dataset.savedAt === "0" && handOf(panel).length > 0);

function hold(panel, cards) {
  pasts.get(panel).push(field(panel, "hand").value);
  set(field(panel, "hand"), cards.join(" "));
}

function press(panel, key) {
  const [cards, area] = [handOf(panel), partOf(panel).querySelector("[data-cards]")];
  if ("card" in key.dataset) {
    hold(panel, [...cards, key.value]);
    area.lastElementChild.classList.add("landing");
    area.scrollTop = area.scrollHeight;
  } else if ("takeOut" in key.dataset) {
    hold(panel, cards.filter((_, at) => at !== Number(key.value)));
    partOf(panel).querySelector("[data-undo]").focus({ preventScroll: true });
  } else if ("undo" in key.dataset) {
    set(field(panel, "hand"), pasts.get(panel).pop() ?? cards.slice(0, -1).join(" "));
  } else if ("adjust" in key.dataset) {
    panel.querySelector(".show-adjustment").checked = true;
    field(panel, "adjustment").focus();
  }
}

function draw(panel) {
  if (!byMelds(panel)) return;
  const [part, cards, melds] = [partOf(panel), handOf(panel), meldsOf(panel)];
  part.querySelector("[data-cards]").replaceChildren(
    ...cards.map((card, at) => {
      const button = Object.assign(copyOf("take out"), { value: at });
      tell(button, { card: nameOf(card) });
      button.append(faceOf(card));
      return button;
    }),
  );
  for (const key of all(part, "[data-card]")) turn(key, cards.filter((card) => card === key.value).length < prices.most.cards);
  turn(part.querySelector("[data-undo]"), canUndo(panel));
  tell(part, {
    empty: !cards.length,
    last: cards.length ? nameOf(cards.at(-1)) : "",
    held: cards.length,
    left: written(score(prices, tappedLeft(panel), round)),
    table: written(add(melds.map((meld) => pilePoints(prices, meld)))),
  });
}

export function startHand() {
  for (const panel of panels) {
    pasts.set(panel, []);
    panel.addEventListener("filled", () => pasts.set(panel, []));
    onPress(partOf(panel), (key) => press(panel, key));
  }
  onRedraw(draw);
}
