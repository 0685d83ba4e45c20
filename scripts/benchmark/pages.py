"""What the table pages cost a phone: bytes, requests, and time on a slow link."""

import asyncio
from argparse import Namespace
from statistics import median

from playwright.sync_api import Browser, Page, Request

from benchmark import playing
from benchmark.browser import chromium, new_phone, origin, throttle
from benchmark.clubs import Clubs, start_empty
from benchmark.processes import Server, Store, serving
from benchmark.relay import BARE, Passed, relay
from benchmark.report import KB, Failed, Row, times

SLOW_VISITS = 9
# Long enough for the first poll, and for whatever that sets off.
_SETTLE_MS = 2000
_BY_THE_BROWSER = (".svg", ".webmanifest")
_USABLE = """() => new Promise((done) => new PerformanceObserver((seen) => {
  const [paint] = seen.getEntriesByName("first-contentful-paint");
  if (paint) done(Math.max(paint.startTime, performance.getEntriesByType("navigation")[0].loadEventEnd));
}).observe({ type: "paint", buffered: true }))"""
_SHIFTED = """() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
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
            return rows + _slow_visits(browser, site, game, cookies)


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
    page.wait_for_timeout(_SETTLE_MS)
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


def _slow_visits(browser: Browser, site: str, game: str, cookies: dict[str, str]) -> list[Row]:
    usable: dict[str, list[float]] = {BARE: [], game: []}
    shift = 0.0
    for _ in range(SLOW_VISITS):
        for path, taken in usable.items():
            with new_phone(browser, site, cookies) as page:
                # Starting the tab's process would add the same time to both pages, and flatter the ratio.
                page.goto(f"{site}{BARE}?first")
                throttle(page)
                page.goto(site + path)
                page.wait_for_timeout(_SETTLE_MS if path == game else 300)
                taken.append(page.evaluate(_USABLE) / 1000)
                if path == game:
                    shift = max(shift, page.evaluate(_SHIFTED))
    return [
        times("Throttled first visit, until usable", median(usable[game]), median(usable[BARE]), 3, "a bare page"),
        Row("Layout shift in the worst of those visits", f"{shift:.4f}", "none", shift == 0),
    ]
