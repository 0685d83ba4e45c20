"""Changes to house rules that are not saved yet.

Each page of the editor posts the draft that it was drawn from, so what is saved is what was on the screen, and a
double tap adds or removes one row. A cookie holds the latest draft, which is what a reload or Back is drawn from.
"""

from dataclasses import asdict, dataclass
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse

from rules.profile import Profile
from scorekeeper.forms.house_rules import RulesForm

KEPT = timedelta(days=1)
# A browser keeps 4 KB in a cookie, and some proxies allow no more for all of a reply's headers.
MOST_COOKIE_BYTES = 3000


@dataclass(frozen=True)
class Draft:
    version: str
    """The id of the version that it changes. Empty for a built-in."""
    differs: dict[str, str | None]
    """The fields that are not as they were drawn. None for one that has gone."""

    @classmethod
    def of(cls, version: str, base: Profile, form: RulesForm) -> "Draft":
        drawn, typed = RulesForm.of(base).typed, form.typed
        return cls(version, {name: typed.get(name) for name in drawn | typed if typed.get(name) != drawn.get(name)})

    def form(self, base: Profile) -> RulesForm:
        typed = {**RulesForm.of(base).typed, **self.differs}
        return RulesForm({name: text for name, text in typed.items() if text is not None}, base)


def _cookie(scope: str) -> str:
    return f"scorekeeper_rules_{scope or 'set'}"


def forget_draft(response: HttpResponse, *, editor: str, scope: str) -> HttpResponse:
    """`editor` is the path of the editor that kept it."""
    response.delete_cookie(_cookie(scope), path=editor, samesite="Lax")
    return response


@dataclass(frozen=True)
class Drafts:
    """Where one editor keeps its draft. The signature names that editor, so no other can read it."""

    request: HttpRequest
    scope: str = ""
    game: str = ""
    game_version: str = ""
    """A draft for a game is over when the game has moved."""

    def _salt(self, more: str) -> str:
        return f"{self.request.path} {self.scope} {self.game} {more}"

    def _packed(self, draft: Draft, salt: str) -> str:
        return signing.dumps(asdict(draft), salt=self._salt(salt), compress=True)

    def _unpacked(self, text: str, salt: str) -> Draft | None:
        try:
            return Draft(**signing.loads(text, salt=self._salt(salt)))
        except signing.BadSignature:
            return None

    def field(self, draft: Draft) -> str:
        return self._packed(draft, "field")

    def posted(self) -> Draft | None:
        return self._unpacked(self.request.POST.get("draft", ""), "field")

    def kept(self) -> Draft | None:
        return self._unpacked(self.request.COOKIES.get(_cookie(self.scope), ""), self.game_version)

    def fits(self, draft: Draft) -> bool:
        return len(self._packed(draft, self.game_version)) <= MOST_COOKIE_BYTES

    def keep(self, draft: Draft, response: HttpResponse) -> HttpResponse:
        """One that is too long leaves the last that fitted."""
        if self.fits(draft):
            response.set_cookie(
                _cookie(self.scope),
                self._packed(draft, self.game_version),
                max_age=KEPT,
                path=self.request.path,
                httponly=True,
                samesite="Lax",
                secure=settings.SESSION_COOKIE_SECURE,
            )
        return response

    def forget(self, response: HttpResponse) -> HttpResponse:
        return forget_draft(response, editor=self.request.path, scope=self.scope)
