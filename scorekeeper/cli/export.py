"""`scorekeeper export`: writes a club to a file."""

from argparse import Namespace
from pathlib import Path

from scorekeeper.failure import Failure
from scorekeeper.hosting import startup
from scorekeeper.hosting.drafts import whole_or_not_at_all


def run(options: Namespace) -> int:
    path = Path(options.file)
    kind = path.suffix.lower().removeprefix(".")
    if kind not in ("json", "csv", "xlsx"):
        raise Failure(f"{path}: end the name with .json for the whole club, or with .csv or .xlsx for its games")
    startup.open_database()
    from scorekeeper.queries import clubs
    from scorekeeper.transfer.club import file as club_file
    from scorekeeper.transfer.sheets import export as spreadsheets

    club = clubs.named(options.club)
    content = club_file.write_club(club) if kind == "json" else spreadsheets.of_games(club, kind)
    try:
        with whole_or_not_at_all(path, mode=0o666) as draft:
            draft.write_bytes(content)
    except OSError as error:
        raise Failure(f"{path}: {error.strerror}") from None
    print(f"Wrote {club} to {path}.")
    return 0
