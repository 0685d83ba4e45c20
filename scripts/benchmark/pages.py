"""What the table pages cost a phone: bytes, requests, and time on a slow link."""

import asyncio
from argparse import Namespace
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial

from playwright.sync_api import Browser, Page, Request

from benchmark import playing, throttled
from benchmark.browser import chromium, new_phone, origin
from benchmark.clubs import Clubs, start_empty
from benchmark.processes import Server, Store, serving
from benchmark.relay import Passed, relay
from benchmark.report import KB, Failed, Row

_BY_THE_BROWSER = (".svg", ".webmanifest")
_UNTIL_DRAWN = """() => {
  const files = [...document.querySelectorAll("link[rel=stylesheet], script[src]")];
  const last = files.findIndex((file) => file.hasAttribute("blocking"));
  return files.slice(0, last + 1).map((file) => new URL(file.src ?? file.href).pathname);
}"""


def run(clubs: Clubs, options: Namespace) -> list[Row]:
    store = clubs.store()
    with serving(store) as server:
        game, cookies = asyncio.run(_late_game(server, store))
        with relay(server.port) as (port, passed), chromium() as browser:
            site = origin(port)
            with new_phone(browser, site, cookies) as page:
                rows = _weigh("First visit to the scoreboard", page, site, game, passed, 60)
                for name, path in playing.table_pages(game).items():
                    rows += _weigh(f"Later page: {name}", page, site, path, passed, 8, 1)
                # By now this phone has kept the pad.
                again, _ = throttled.visits(
                    "Opening the pad again, throttled",
                    page.context.new_page,
                    site,
                    "/pad/",
                    throttled.LISTS_A_GAME,
                    1.5,
                )
            count = playing.table_pages(game)["count"]
            rows += _weigh_first_count(partial(new_phone, browser, site, cookies), site, count, passed)
            return [*rows, *_first_visits(browser, site, game, count, cookies), again]


async def _late_game(server: Server, store: Store) -> tuple[str, dict[str, str]]:
    club = await start_empty(server, store)
    phone = await playing.join(server, club)
    game = await playing.late_game(phone, club)
    phone.hang_up()
    return game, phone.cookies


def _weigh(
    what: str, page: Page, site: str, path: str, passed: list[Passed], kilobytes: int, requests: int = 0
) -> list[Row]:
    by_the_page = set()

    def note(request: Request) -> None:
        if request.resource_type not in ("fetch", "xhr"):
            by_the_page.add(request.url.removeprefix(site))

    # Going to the address that is showing would count as a reload.
    page.goto("about:blank")
    passed.clear()
    page.on("request", note)
    page.goto(site + path)
    page.wait_for_timeout(throttled.SETTLE_MS)
    page.remove_listener("request", note)
    if page.evaluate("isSecureContext"):
        raise Failed(f"the browser takes {site} for a secure origin, which a phone would not")
    if refused := [each for each in passed if each.status not in (200, 304)]:
        raise Failed(f"GET {refused[0].path} answered {refused[0].status}")
    document, *others = (each for each in passed if not each.is_poll)
    # The browser asks for its icon and the manifest by itself.
    later = [each for each in others if each.path not in by_the_page and not each.path.endswith(_BY_THE_BROWSER)]
    needed = [document, *(each for each in others if each not in later)]
    holds = sum(each.size for each in needed) <= kilobytes * KB and (not requests or len(needed) <= requests)
    rows = [Row(what, _weight(needed), f"at most {kilobytes} KB" + f" in {requests}" * bool(requests), holds)]
    if len(needed) > 1:
        rows += [Row(f"  needs {_short(each.path)}", _weight([each])) for each in needed]
    return rows + [Row("  in the background", _weight(later))] * bool(later)


def _short(path: str) -> str:
    return path if len(path) <= 28 else f"…{path[-27:]}"


def _weight(passed: list[Passed]) -> str:
    return f"{sum(each.size for each in passed) / KB:.1f} KB in {len(passed)} request{'s' * (len(passed) != 1)}"


def _weigh_first_count(
    phone: Callable[[], AbstractContextManager[Page]], site: str, path: str, passed: list[Passed]
) -> list[Row]:
    with phone() as page:
        passed.clear()
        page.goto(site + path)
        page.wait_for_timeout(throttled.SETTLE_MS)
        wanted = {path, *page.evaluate(_UNTIL_DRAWN)}
        whole = [each for each in passed if each.path == path or each.path.startswith("/static/")]
    with phone() as page:
        # Those files are enough only if the count takes a tap when it is refused every other.
        page.route(lambda address: address.removeprefix(site) not in wanted, lambda route: route.abort())
        throttled.until_usable(page, site + path, throttled.TAKES_A_TAP)
    needed = [each for each in whole if each.path in wanted]
    holds = sum(each.size for each in needed) <= 60 * KB
    return [
        Row("First visit to the count, until it takes a tap", _weight(needed), "at most 60 KB", holds),
        Row("  with what follows, to send the count", _weight(whole)),
    ]


def _first_visits(browser: Browser, site: str, game: str, count: str, cookies: dict[str, str]) -> list[Row]:
    phone = partial(new_phone, browser, site, cookies)
    board, shift = throttled.visits("First visit to the scoreboard, throttled", phone, site, game, throttled.LOADED, 3)
    counting, _ = throttled.visits("First visit to the count, throttled", phone, site, count, throttled.TAKES_A_TAP, 3)
    return [board, Row("Layout shift in the worst of those visits", f"{shift:.4f}", "none", shift == 0), counting]
