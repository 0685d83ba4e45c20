"""Loading the games in a game file, or in the file that a phone's pad saved."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rules.gamefile import GameFile
from rules.reading import Unreadable
from scorekeeper import access
from scorekeeper.forms.game_file import GameFileForm, carried
from scorekeeper.hosting import slow_work
from scorekeeper.models import Member, Role
from scorekeeper.models.keys import name_key
from scorekeeper.responses import form_page, refusals_shown
from scorekeeper.transfer.foreign import Foreign
from scorekeeper.transfer.games.known import in_the_club
from scorekeeper.transfer.games.read import read_file
from scorekeeper.transfer.games.write import add_games


@form_page
def load(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.SCORER)
    form = GameFileForm(request.POST, request.FILES) if request.method == "POST" else GameFileForm()
    context: dict[str, object] = {"member": member, "form": form}
    try:
        if form.is_valid():
            sent = form.cleaned_data
            file = read_file(sent["json"], len(sent["content"]))
            if _is_from_elsewhere(file, member) and not sent["agreed"]:
                return ask_first(request, member, file, sent["content"], sent["name"])
            with refusals_shown(request), slow_work.turn():
                outcomes = add_games(file=file, name=sent["name"], by=access.sender(request, member))
                context |= {
                    "outcomes": outcomes,
                    "known": sum(each.was_there for each in outcomes),
                    "can_be_undone": any(each.changed for each in outcomes),
                }
    except Unreadable as unreadable:
        context |= {"faults": unreadable.faults, "foreign": isinstance(unreadable, Foreign)}
    return render(request, "club/imports/load_games.html", context)


def _is_from_elsewhere(file: GameFile, member: Member) -> bool:
    return name_key(file.club) not in ("", name_key(member.club.name))


def ask_first(request: HttpRequest, member: Member, file: GameFile, content: bytes, name: str) -> HttpResponse:
    context = {"member": member, "file": file, "name": name, "elsewhere": _is_from_elsewhere(file, member)}
    held = in_the_club(member.club, file)
    context |= {"games": zip(file.games, held, strict=True), "known": len(held) - held.count(None)}
    return render(request, "club/imports/ask_to_load.html", context | {"carried": carried(content)})
