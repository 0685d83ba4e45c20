from django.shortcuts import redirect


def type_in(request, night_id, **_):
    return redirect("night", night_id)
