"""House rules as a file, out and in."""

import io
import json
from itertools import count

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from rules import limits
from rules.changes import changes
from rules.presets import read_profile
from rules.profile import Profile
from rules.reading import Unreadable
from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Club, Member, Role
from scorekeeper.models.keys import name_key
from scorekeeper.queries import profiles as queries
from scorekeeper.responses import attachment, form_page, reading_page
from scorekeeper.services import profiles
from scorekeeper.transfer import jsonfile

_REASON = "Loaded from a file"


@reading_page
def download(request: HttpRequest, profile_id: str) -> HttpResponse:
    _, profile = access.profile(request, profile_id, Role.VIEWER)
    text = json.dumps(profile.latest().rules.as_json(), indent=2, ensure_ascii=False) + "\n"
    return attachment(text.encode(), profile.name, "json", "application/json")


@form_page
def load(request: HttpRequest, club_id: str) -> HttpResponse:
    """The file's rules ride in the comparison's form, so nothing is stored until they are taken."""
    member = access.club(request, club_id, Role.SCORER)
    context: dict[str, object] = {"member": member}
    file = request.FILES.get("file") or io.BytesIO(request.POST.get("rules", "").encode())
    try:
        if request.method == "POST":
            if "file" not in request.FILES and "rules" not in request.POST:
                raise Refused("Choose a file first.")
            values = read_profile(jsonfile.load(file))
            name = request.POST.get("name", _free_name(member.club, values.name))
            context |= _comparison(member, values) | {"name": name}
            if "take" in request.POST:
                return _take(request, member, values)
    except Unreadable as unreadable:
        context["faults"] = unreadable.faults
    except Refused as refusal:
        context["faults"] = [refusal]
    except profiles.EditedMeanwhile as meanwhile:
        context["faults"] = [f"{meanwhile.latest.who} has just changed those rules. Here is the comparison again."]
    return render(request, "house_rules/load.html", context)


def _free_name(club: Club, wanted: str) -> str:
    """Many clubs call theirs "Our rules", so the file's becomes "Our rules 2"."""
    taken = set(club.profiles.values_list("key", flat=True))
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (wanted[: limits.NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(name for name in names if name_key(name) not in taken)


def _comparison(member: Member, values: Profile) -> dict[str, object]:
    own = queries.of_club(member.club)
    ours = (own.filter(key=name_key(values.name)).first() or own.get(is_default=True)).latest()
    return {
        "loaded": json.dumps(values.as_json()),
        "values": values,
        "ours": ours,
        "changes": changes(ours.rules, values),
    }


def _take(request: HttpRequest, member: Member, values: Profile) -> HttpResponse:
    by = access.sender(request, member)
    if profile := queries.of_club(member.club).filter(pk=str(request.POST["take"])).first():
        values, seen = values.model_copy(update={"name": profile.name}), read_number(request.POST.get("drawn_from"))
        version = profiles.save(profile=profile, values=values, drawn_from=seen, reason=_REASON, by=by)
    else:
        values = read_profile(values.as_json() | {"name": request.POST.get("name", "")})
        version = profiles.add(values=values, reason=_REASON, by=by)
    messages.success(request, f"{values.name} is saved.")
    return redirect(version.profile)
