// Who deals, and who partners whom next, as in rules/seating.py. Each side is a list of players.

export function dealer(sides, first, round) {
  const seats = Array.from({ length: Math.max(...sides.map((side) => side.length)) }, (_, seat) => sides.flatMap((side) => side[seat] ?? []));
  return seats.flat()[(first + round - 1) % sides.flat().length];
}

export function swapPartners(sides) {
  const [first, second, ...rest] = sides.flat();
  const players = [first, ...rest, second];
  return sides.map((side) => players.splice(0, side.length));
}
