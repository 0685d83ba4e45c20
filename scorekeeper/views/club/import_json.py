"""A club export's preview and its import. A game file is handed on to its own page."""

import io

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from rules.reading import Unreadable
from rules.words import listed
from scorekeeper import access
from scorekeeper.models import Import, Member
from scorekeeper.responses import refusals_shown
from scorekeeper.transfer import foreign, jsonfile, kinds
from scorekeeper.transfer.club.file import club_in
from scorekeeper.transfer.club.write import add_club
from scorekeeper.transfer.games.read import read_file
from scorekeeper.views.club import load_games

MOST_LISTED = 200


def look_at(request: HttpRequest, member: Member, batch: Import) -> HttpResponse:
    context: dict[str, object] = {"member": member, "batch": batch}
    try:
        foreign.must_be_ours(data := jsonfile.load(io.BytesIO(batch.file), kinds.CLUB_FILE_BY_PAGE))
        if kinds.holds_games(data):
            games = read_file(data, len(batch.file))
            return load_games.ask_first(request, member, games, bytes(batch.file), batch.name)
        file, asked = club_in(data), "import" in request.POST
        with refusals_shown(request):
            by, different = access.sender(request, member), request.POST.getlist("different")
            added = add_club(file=file, into=member.club, by=by, dry_run=not asked, batch=batch, different=different)
            if asked and not added.is_empty:
                messages.success(request, f"Added {listed(added.in_words)} from {batch.name}.")
                return redirect(member.club)
            changed = sorted(added.changed, key=lambda each: each.is_sure)
            context |= {
                "added": added,
                "what": listed(added.in_words),
                "changed": changed[:MOST_LISTED],
                "unlisted": len(changed[MOST_LISTED:]),
                "may_differ": not all(each.is_sure for each in changed),
            }
    except Unreadable as unreadable:
        context |= {"faults": unreadable.faults, "foreign": isinstance(unreadable, foreign.Foreign)}
    return render(request, "club/imports/club_file.html", context)
