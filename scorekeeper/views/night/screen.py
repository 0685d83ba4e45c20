from django.shortcuts import redirect


def screen(request, night_id, **_):
    return redirect("night", night_id)
