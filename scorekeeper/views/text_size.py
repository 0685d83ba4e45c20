"""Choosing the size of text on this phone."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from scorekeeper import text_size


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    page, size = request.POST.get("next", ""), request.POST.get("size", "")
    is_ours = page.startswith("/") and url_has_allowed_host_and_scheme(page, allowed_hosts=None)
    response = HttpResponseRedirect(page if is_ours else reverse("home"))
    if size in text_size.SIZES:
        text_size.keep(response, size)
    else:
        messages.error(request, "The text size was not changed. Choose Normal, Large or Larger.")
    return response
