"""What the preview shows of a sheet before anything is added."""

from datetime import date

from rules.game import play
from rules.presets import CLASSIC
from scorekeeper.forms.imports import COLUMN_CHOICES, PreviewForm
from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.plan import Plan
from scorekeeper.transfer.sheets.read.sheet import Sheet

PREVIEWED = 500


def preview(form: PreviewForm, sheet: Sheet, plan: Plan, today: date) -> dict[str, object]:
    return {
        "form": form,
        "sheet": sheet,
        "plan": plan,
        "too_late": plan.dated_after(today),
        "games": [_previewed(game) for game in plan.games[:PREVIEWED]],
        "columns": form.picked_columns or [(name, role, role) for name, role in sheet.columns],
        "column_choices": COLUMN_CHOICES,
        "same_as": form.same_as(plan.lookalikes),
    }


def _previewed(game: SheetGame) -> dict[str, object]:
    result = play(game.under(CLASSIC))
    return {
        "game": game,
        "teams": [(side, result.totals[at], result.outcome(at)) for at, side in enumerate(game.sides)],
    }
