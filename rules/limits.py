"""The largest input that is taken. Anything past a limit is refused by name, never clamped."""

NAME = 60
NOTE = 2_000
GAME_NOTE = 200
SIDES = 8
PLAYERS_IN_A_SIDE = 4
ROUNDS = 50
KINDS = 20
COUNT = 99
MELDS = 99
CARD_POINTS = 99_999
BONUS = 99_999
TOTAL = 999_999
FILE_BYTES = 1024 * 1024
GAMES_IN_A_FILE = 200
TALLIES_IN_A_FILE = 2_000
YEARS = range(1950, 2200)
