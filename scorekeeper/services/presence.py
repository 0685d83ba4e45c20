"""Which phone is counting which team. It is a passing hint, so it is in no history and raises no revision."""

from django.db import transaction
from django.utils import timezone

from scorekeeper.models import Game, Member


@transaction.atomic
def counting(*, game: Game, round_number: int, side: int, member: Member) -> None:
    if (row := Game.objects.select_for_update(no_key=True).filter(pk=game.pk).first()) is None:
        return
    hint = {"round": round_number, "member": member.pk, "at": timezone.now().timestamp()}
    Game.objects.filter(pk=game.pk).update(counting=row.counting | {str(side): hint})
