"""What the preview shows of a sheet before anything is added."""

from collections.abc import Sequence
from datetime import date

from rules.game import play
from rules.presets import CLASSIC
from rules.words import number
from scorekeeper.forms.sheet_preview import PreviewForm
from scorekeeper.presenters import preview_names, preview_sheet
from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.plan import Plan
from scorekeeper.transfer.sheets.read.sheet import Sheet

PREVIEWED = 500


def has_work(plan: Plan) -> bool:
    """A match is worth saving by itself, since the club then remembers the name."""
    return bool(plan.games or plan.matches) and not plan.clashes


def preview(form: PreviewForm, sheet: Sheet, plan: Plan, players: Sequence[str], today: date) -> dict[str, object]:
    shown = preview_sheet.on_show(sheet.sections, form.told.section)
    return {
        "form": form,
        "told": form.told,
        "seen": form.reading(plan),
        "sheet": sheet,
        "plan": plan,
        "has_work": has_work(plan),
        "too_late": plan.dated_after(today),
        "games": [_worked_out(game) for game in plan.games[:PREVIEWED]],
        "example": sheet.example,
        "can_be_changed": bool(form.told.picks or form.told.given or (sheet.needs_columns and shown)),
        "on_show": sheet.sections.index(shown) if shown else None,
        "grid": shown and preview_sheet.grid(shown, form.told.picks, refused=bool(sheet.faults)),
        "first": _worked_out(shown.first) if shown and shown.first and sheet.games else None,
        "parts": preview_sheet.parts(sheet.sections, shown),
        "names": preview_names.names(plan, players, form.told.same_as, form.finding),
        "has_seasons": any(game.season for game in sheet.games),
    }


def _worked_out(game: SheetGame) -> dict[str, object]:
    result = play(game.under(CLASSIC))
    return {
        "game": game,
        "teams": [
            (side, _sum([scores[at] for scores in game.rounds]), result.totals[at], result.outcome(at))
            for at, side in enumerate(game.sides)
        ],
    }


def _sum(scores: Sequence[int]) -> str:
    """Such as "900 + 1,200 − 50"."""
    later = (f"{'−' if score < 0 else '+'}\N{NO-BREAK SPACE}{number(abs(score))}" for score in scores[1:])
    return " ".join([number(scores[0]), *later])
