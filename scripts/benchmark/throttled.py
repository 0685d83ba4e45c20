"""How soon a page can be used on a slow phone and a slow link, against a bare page."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from statistics import median

from playwright.sync_api import Page

from benchmark.browser import throttle
from benchmark.relay import BARE
from benchmark.report import Failed, Row, times

VISITS = 9
# Long enough for the first poll, and for whatever that sets off.
SETTLE_MS = 2000

# Each of these says whether a page that has been painted can be used yet, by giving the time since which it could.
LOADED = """() => performance.getEntriesByType("navigation")[0].loadEventEnd"""
TAKES_A_TAP = """() => {
  const [now, key] = [performance.now(), document.querySelector("[data-panel]:not([hidden]) [data-rank][value=K]")];
  if (!key) return 0;
  const [{ x, y, width, height }, total] = [key.getBoundingClientRect(), document.querySelector("[data-round-total]")];
  const before = total.textContent;
  document.elementFromPoint(x + width / 2, y + height / 2)?.click();
  return total.textContent !== before && now;
}"""
LISTS_A_GAME = """() => document.querySelector("[data-pad] a.game")?.offsetHeight && performance.now()"""

_WATCH = """globalThis.usable = new Promise((done) => new PerformanceObserver((seen) => {
  const [paint] = seen.getEntriesByName("first-contentful-paint");
  const look = (since = (%s)()) => (since ? done(Math.max(paint.startTime, since)) : setTimeout(look, 10));
  if (paint) look();
}).observe({ type: "paint", buffered: true }))"""
_USABLE = "Promise.race([usable, new Promise((done) => setTimeout(done, 30000))])"
_SHIFTED = """() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""


def until_usable(page: Page, address: str, sign: str) -> float:
    """In seconds, by the page's own clock. It needs a tab that has not been watched before."""
    page.add_init_script(_WATCH % sign)
    page.goto(address)
    if not (milliseconds := page.evaluate(_USABLE)):
        raise Failed(f"{address} never became usable")
    return float(milliseconds) / 1000


def visits(
    what: str, new_tab: Callable[[], AbstractContextManager[Page]], site: str, path: str, sign: str, most: float
) -> tuple[Row, float]:
    """Also gives the worst layout shift."""
    taken: dict[str, list[float]] = {BARE: [], path: []}
    shift = 0.0
    for _ in range(VISITS):
        for each, seconds in taken.items():
            with new_tab() as page:
                # Starting the tab's process would add the same time to both pages, and flatter the ratio.
                page.goto(f"{site}{BARE}?first")
                throttle(page)
                seconds.append(until_usable(page, site + each, sign if each == path else LOADED))
                if each == path:
                    page.wait_for_timeout(SETTLE_MS)
                    shift = max(shift, page.evaluate(_SHIFTED))
    return times(what, median(taken[path]), median(taken[BARE]), most, "a bare page"), shift
