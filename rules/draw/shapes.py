"""The tables that a number of people make."""

Shape = tuple[int, ...]

FOUR: Shape = (2, 2)
THREE: Shape = (1, 1, 1)
SIX: Shape = (2, 2, 2)


def shapes(players: int, *, rest: bool = False, fixed_pairs: bool = False) -> tuple[tuple[Shape, ...], int]:
    """Each table's side sizes, with the odd tables last, and how many rest.

    Among fixed pairs an odd person makes a team of three. It is shown at the last table, but moves as any team does.
    """
    if players < 2:
        return (), max(players, 0)
    if players < 4:
        return ((1,) * players,), 0
    fours, over = divmod(players, 4)
    if fixed_pairs:
        spare_pair, spare_person = divmod(over, 2)
        last = SIX if spare_pair and not rest else FOUR
        return (*[FOUR] * (fours - 1), (*last[:-1], 2 + spare_person)), 2 * spare_pair if rest else 0
    if rest:
        return (FOUR,) * fours, over
    if players == 5:
        return ((2, 3),), 0
    odd = ((), (THREE, SIX), (SIX,), (THREE,))[over]
    return (FOUR,) * ((players - sum(map(sum, odd))) // 4) + odd, 0
