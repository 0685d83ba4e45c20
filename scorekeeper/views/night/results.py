from django.shortcuts import redirect


def results(request, night_id, **_):
    return redirect("night", night_id)


def share(request, night_id, **_):
    return redirect("night", night_id)


def download(request, night_id, **_):
    return redirect("night", night_id)


def door_prize(request, night_id, **_):
    return redirect("night", night_id)
