"""A page or a file that may take long. A browser is shown its progress, and a program simply waits for it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Generic, TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from scorekeeper.hosting import jobs, slow_work
from scorekeeper.models import Member
from scorekeeper.queries.progress import Progress, unwatched
from scorekeeper.queries.what_if import Question, WhatIf
from scorekeeper.responses import error_page

GAMES_WITHOUT_PROGRESS = 200
"""About a second's work."""
ASKS_AFTER_SECONDS = 1

Result = TypeVar("Result")
Reply = Callable[[Result], HttpResponse]


@dataclass(frozen=True)
class Slow(Generic[Result]):
    work: Callable[[Progress], Result]
    games: int
    heading: str
    back: str
    """The address of the page that it was asked for on."""
    depends_on: object = None
    """Whatever its address doesn't say."""
    anchor: str = ""
    is_file: bool = False


def what_if(question: Question, back: str, anchor: str = "") -> Slow[WhatIf]:
    return Slow(question.answer, question.to_replay.count(), "What if?", back, question, anchor)


def page(request: HttpRequest, member: Member, slow: Slow[Result], reply: Reply[Result]) -> HttpResponse:
    """The reply, or a page that asks again. Only that page's ticket leads to a result, so none is stale."""
    asker, query = (member.pk, request.path), request.GET.copy()
    if is_new := "ticket" not in query:
        jobs.drop(asker)
    is_browser = request.method == "GET" and "application/xhtml+xml" in request.headers.get("Accept", "")
    if not is_browser or (is_new and slow.games <= GAMES_WITHOUT_PROGRESS and slow_work.is_idle()):
        with slow_work.turn():
            return reply(slow.work(unwatched))
    query.setdefault("ticket", secrets.token_hex(4))
    was_ready = query.pop("ready", None)
    address = f"{request.path}?{query.urlencode()}"
    job = jobs.ask(asker, (address, slow.depends_on), slow.work)
    if job.failed and not is_new:
        return error_page(500, "That couldn't be finished", "Nothing was changed. Please go back and try again.")
    if is_new or job.result is None:
        return _waiting(request, slow, address, percent=job.percent, seconds=ASKS_AFTER_SECONDS)
    if was_ready:
        jobs.collect(job)
        return reply(job.result)
    if slow.is_file:
        # A download leaves the page before it on the screen, so that page must say that the work is done.
        response = _waiting(request, slow, f"{address}&ready=1", ready=True)
        response["Refresh"] = f"0; url={address}&ready=1"
        return response
    return redirect(f"{address}&ready=1{slow.anchor}")


def _waiting(request: HttpRequest, slow: Slow[Result], address: str, **state: object) -> HttpResponse:
    return render(request, "waiting.html", {"slow": slow, "address": address, **state}, status=HTTPStatus.ACCEPTED)
