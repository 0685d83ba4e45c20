"""The pages and files that a phone holds for when there is no connection."""

from tests.browser.conftest import PATIENCE_MS

_PATHS = """async () => {
  const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return all.flat().map((request) => new URL(request.url).pathname);
}"""
_TURN_MS = 50


def _until(page, script, holds):
    """`expect` can look at neither a cache nor a request, and `wait_for_function` does not await."""
    for _ in range(PATIENCE_MS // _TURN_MS):
        if holds(found := page.evaluate(script)):
            return
        page.wait_for_timeout(_TURN_MS)
    raise AssertionError(f"The phone holds {found}")


def expect_kept(page, *paths):
    _until(page, _PATHS, lambda kept: set(paths) <= set(kept))


def expect_none_kept(page, start):
    _until(page, _PATHS, lambda kept: not any(path.startswith(start) for path in kept))


def expect_spare_count(page):
    """The scoreboard has fetched the open round's count page, and its scripts."""
    arrived = """() => performance.getEntriesByName(
      location.origin + document.querySelector("[data-open-round]").dataset.openRound
    ).map((entry) => entry.responseStatus)"""
    _until(page, arrived, lambda statuses: 200 in statuses)
    expect_spare_scripts(page)


def expect_spare_scripts(page):
    """The last thing that a scoreboard loads. This works with a mock clock too, which hides the browser's timings."""
    for script in ("tabs", "steppers", "total", "piles", "hand", "keypad", "drafts", "save", "refusal", "presence"):
        page.locator(f"link[rel=modulepreload][href*='/{script}.']").wait_for(state="attached")


def objections_to_installing(page):
    tools = page.context.new_cdp_session(page)
    objections = {each["message"] for each in tools.send("Page.getAppManifest")["errors"]}
    objections |= {each["errorId"] for each in tools.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    # A test's browser is a private window, from which nothing is installed.
    return objections - {"in-incognito"}
