// Whether some melds open, from a price list.
import { add, bookMade, cardPoints, faults } from "./melds.js";

export function check(prices, melds, needed) {
  const found = faults(prices, melds);
  const bonuses = melds.map((meld, at) => (found[at] ? 0 : (bookMade(prices, meld)?.opens ?? 0)));
  const worth = cardPoints(prices, melds.flat()) + add(bonuses);
  const short = Math.max(needed - worth, 0);
  return { worth, short, faults: found, opens: melds.length > 0 && !short && !found.some(Boolean) };
}

// The ranks of which one more card, on some meld, would open.
export function oneCardAway(prices, melds, needed) {
  const fits = (rank, meld) => prices.wilds.includes(rank) || meld.every((card) => card === rank || prices.wilds.includes(card));
  const opens = (rank, meld) => check(prices, melds.map((each) => (each === meld ? [...meld, rank] : each)), needed).opens;
  return [...prices.naturals, ...prices.wilds].filter((rank) => melds.some((meld) => fits(rank, meld) && opens(rank, meld)));
}
