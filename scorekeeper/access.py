"""Who is asking, and whether they may. Every lookup that needs permission is here."""

import hashlib
import re
import secrets
from contextlib import suppress
from datetime import timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import resolve, reverse
from django.utils import timezone

from scorekeeper.forms.stamps import read_key
from scorekeeper.hosting import addresses
from scorekeeper.models import Club, FirstClubLink, Game, Link, Member, Night, Player, Profile, Role, Season
from scorekeeper.queries import games, polls
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.members import STAYS_JOINED, of_phone
from scorekeeper.services import members, rate_limits
from scorekeeper.services.writes import Sender

COOKIE = "scorekeeper_phone"
_RENEW, _SEEN, _CLUB = "scorekeeper.phone", "scorekeeper.seen", "scorekeeper.club"
_GAME_COOKIE, _SCORED = "scorekeeper_game", "scorekeeper.scored"
_STARTS_A_GAME, _SCORES_A_GAME = ("new-game", "paper-game", "play-again"), ("count", "paper-totals")
# Polls seldom write, so that a busy database can't hold up every phone that is only watching.
_POLLS_MARK_SEEN = timedelta(days=30)
_PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP")


def _token(request: HttpRequest) -> str:
    token = request.COOKIES.get(COOKIE, "")
    return token if re.fullmatch(r"[\w-]{32}", token, re.ASCII) else ""


def _digest(token: str) -> str:
    """The database holds no token that would let its reader pass for a phone."""
    return hashlib.sha256(token.encode()).hexdigest()


def phone(request: HttpRequest) -> str:
    """Names the phone that is about to join, and gives it a cookie."""
    request.META[_RENEW] = token = _token(request) or secrets.token_urlsafe(24)
    return _digest(token)


def keep_joined(request: HttpRequest, response: HttpResponse) -> None:
    """After the view, since a page is drawn in a transaction that can't write."""
    if member := request.META.get(_SEEN):
        # A full disk is no reason to hide the scores.
        with suppress(DatabaseError):
            members.seen(member)
    secure = settings.SESSION_COOKIE_SECURE
    if token := request.META.get(_RENEW):
        response.set_cookie(COOKIE, token, max_age=STAYS_JOINED, httponly=True, samesite="Lax", secure=secure)
    if game_id := _scored_now(request, response):
        home = reverse("club", args=[request.META[_CLUB]])
        response.set_cookie(
            _GAME_COOKIE, game_id, STAYS_JOINED, path=home, httponly=True, samesite="Lax", secure=secure
        )


def scoring(request: HttpRequest, game: Game) -> None:
    """For a request whose addresses don't name its game."""
    request.META[_SCORED] = game.id


def _scored_now(request: HttpRequest, response: HttpResponse) -> str | None:
    """The phone remembers its game, since the history has only names and a phone may have none."""
    route = request.resolver_match
    if request.method != "POST" or route is None or _CLUB not in request.META:
        return None
    if route.url_name in _STARTS_A_GAME and "Location" in response:
        return resolve(urlsplit(response["Location"]).path).kwargs.get("game_id")
    return route.kwargs["game_id"] if route.url_name in _SCORES_A_GAME else request.META.get(_SCORED)


def last_scored(request: HttpRequest) -> str:
    """The id of the game that this phone last started or scored in the club. It is a hint, and grants nothing."""
    game_id = request.COOKIES.get(_GAME_COOKIE, "")
    return game_id if re.fullmatch(r"[\w-]{1,32}", game_id, re.ASCII) else ""


def memberships(request: HttpRequest) -> list[Member]:
    """The link is checked on every request, so replacing it shuts a phone out at once."""
    return of_phone(_digest(_token(request)))


def membership(request: HttpRequest, club_id: str) -> Member | None:
    return next((member for member in memberships(request) if member.club_id == club_id), None)


def why_not_joined(request: HttpRequest, club_ids: list[str]) -> dict[str, str]:
    """Says only what this phone's own memberships show, so a stranger learns nothing of a club.

    A deleted club takes its members with it. A phone that has lost its cookie can't be told from one shut out.
    """
    once = Member.objects.filter(phone=_digest(_token(request)), club__in=club_ids).values_list("club", flat=True)
    return {club: "shut-out" if club in once or not _token(request) else "gone" for club in club_ids}


def club(request: HttpRequest, club_id: str, role: Role) -> Member:
    """A stranger gets 404, as if there were no such club. A member with too weak a link gets 403."""
    if (member := membership(request, club_id)) is None:
        raise Http404
    require(member, role)
    request.META[_CLUB] = club_id
    often = _POLLS_MARK_SEEN if "Scorekeeper-Seen" in request.headers else timedelta(hours=1)
    if timezone.now() - member.last_seen > often:
        request.META[_SEEN] = member
        phone(request)
    timezone.activate(member.club.time_zone)
    return member


def club_has_gone(request: HttpRequest) -> bool:
    """It was deleted after this request was let in."""
    return _CLUB in request.META and not Club.objects.filter(pk=request.META[_CLUB]).exists()


def require(member: Member, role: Role) -> None:
    if not member.may(role):
        raise PermissionDenied(f"This needs the club's {role} link, and this phone joined with the {member.role} link.")


def game(request: HttpRequest, game_id: str, role: Role) -> tuple[Member, Game]:
    """A deleted game is there only for those who can restore it."""
    if (found := games.one(game_id)) is None:
        raise Http404
    member = club(request, found.club_id, role)
    if found.deleted and not member.is_owner:
        raise Http404
    return member, found


def polled(request: HttpRequest, game_id: str) -> polls.Polled | None:
    """A quick yes for the usual poll. None is no refusal: `game` then decides."""
    if "Scorekeeper-Seen" not in request.headers:
        return None
    return polls.of_game(game_id, _digest(_token(request)), timezone.now() - _POLLS_MARK_SEEN)


def profile(request: HttpRequest, profile_id: str, role: Role) -> tuple[Member, Profile]:
    found = get_object_or_404(Profile, pk=profile_id)
    return club(request, found.club_id, role), found


def player(request: HttpRequest, player_id: str, role: Role) -> tuple[Member, Player]:
    found = get_object_or_404(Player, pk=player_id)
    return club(request, found.club_id, role), found


def season(request: HttpRequest, season_id: str, role: Role) -> tuple[Member, Season]:
    found = get_object_or_404(Season, pk=season_id)
    return club(request, found.club_id, role), found


def night(request: HttpRequest, night_id: str, role: Role) -> tuple[Member, Night]:
    found = get_object_or_404(Night, pk=night_id)
    member = club(request, found.club_id, role)
    found.club = member.club
    return member, found


def night_of_removed(request: HttpRequest, game_id: str) -> Night:
    """The night that a deleted game was drawn for."""
    found = get_object_or_404(Night, games=game_id, games__deleted=True)
    club(request, found.club_id, Role.VIEWER)
    return found


def _source(request: HttpRequest) -> str:
    return addresses.source(request.META.get("REMOTE_ADDR", ""))


def _tried(request: HttpRequest, secret: str, *, works: bool) -> None:
    """Past the limit a good link is refused like a wrong one, or guessing could go on. Raises TooMany."""
    if settings.PUBLIC_URL:
        rate_limits.check(rate_limits.WRONG_LINKS, _source(request))
        if not works:
            rate_limits.spend(rate_limits.WRONG_LINKS, _source(request), secret)


def link(request: HttpRequest, secret: str) -> Link | None:
    found = Link.objects.select_related("club").filter(secret=secret, revoked=False).first()
    _tried(request, secret, works=found is not None)
    return found


def first_club_link_works(request: HttpRequest, secret: str) -> bool:
    works = FirstClubLink.objects.filter(secret=secret).exists() and not Club.objects.exists()
    _tried(request, secret, works=works)
    return works


def count_new_club(request: HttpRequest) -> None:
    """Raises TooMany."""
    if settings.PUBLIC_URL:
        rate_limits.spend(rate_limits.NEW_CLUBS, _source(request), secrets.token_hex())


def may_start_club(request: HttpRequest) -> bool:
    """An owner may start further clubs. The first is for someone at home: on this machine or its own network."""
    if settings.OPEN_SIGNUP or any(member.is_owner for member in memberships(request)):
        return True
    if settings.PUBLIC_URL:
        return False
    address = addresses.literal(request.META.get("REMOTE_ADDR", ""))
    at_home = address is not None and address.is_private and not any(name in request.headers for name in _PROXY_HEADERS)
    return at_home and not Club.objects.exists()


def sender(request: HttpRequest, member: Member) -> Sender:
    return Sender(member, read_key(request.POST.get("key")))


def side_of(loaded: LoadedGame, team: int) -> int:
    """URLs count teams from 1."""
    if not 1 <= team <= len(loaded.sides):
        raise Http404
    return team - 1
