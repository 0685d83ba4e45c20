"""What a phone holds for when there is no connection."""

from tests.browser.conftest import PATIENCE_MS

_PATHS = """async () => {
  const names = await globalThis.caches?.keys() ?? [];
  const all = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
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


def expect_none_kept(page, start):
    _until(page, _PATHS, lambda kept: not any(path.startswith(start) for path in kept))


def expect_ready(page):
    """The phone holds the pad, its club, and the rules of each of its games."""
    script = """async () => {
      const cached = () => fetch("/pad/", { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
      const kept = await (globalThis.caches?.match("/pad/") ?? cached());
      const names = Object.keys(localStorage).filter((name) => name.startsWith("game:"));
      const games = names.map((name) => JSON.parse(localStorage[name]));
      const worker = !navigator.serviceWorker || navigator.serviceWorker.controller;
      const pad = JSON.parse(localStorage["pad:kept"] ?? null);
      return [kept, worker, pad?.asOf, games.every(({ rules }) => localStorage[`rules:${rules}`])].map(Boolean);
    }"""
    _until(page, script, all)


def kinds_kept(page):
    return {name.split(":")[0] for name in page.evaluate("Object.keys(localStorage)")}


def objections_to_installing(page):
    tools = page.context.new_cdp_session(page)
    objections = {each["message"] for each in tools.send("Page.getAppManifest")["errors"]}
    objections |= {each["errorId"] for each in tools.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    # A test's browser is a private window, from which nothing is installed.
    return objections - {"in-incognito"}
