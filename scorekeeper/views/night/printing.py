from django.shortcuts import redirect


def seating(request, night_id, **_):
    return redirect("night", night_id)


def slips(request, night_id, **_):
    return redirect("night", night_id)
