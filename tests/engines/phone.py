"""What a player does and sees, under Selenium. Each step waits until the page is ready for it."""

import time

from selenium.common.exceptions import WebDriverException

from tests.browser import piles, table

PATIENCE = 30
_SHOWING = """
    const [selector, name] = arguments;
    const nameOf = (each) => each.getAttribute("aria-label") ?? each.innerText.replace(/\\s+/g, " ").trim();
    if (document.readyState !== "complete") return [];
    return [...document.querySelectorAll(selector)]
      .filter((each) => each.checkVisibility({ visibilityProperty: true }))
      .map((each) => [nameOf(each), each])
      .filter(([its]) => name === null || its === name);
"""


class Phone:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address

    def open(self, path):
        self.driver.get(self.address + path)

    def until(self, done, what):
        """Tries again while a page is loading, or a control is covered or redrawn."""
        deadline, failure = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            try:
                if outcome := done():
                    return outcome
            except WebDriverException as error:
                failure = error
            time.sleep(0.05)
        shown = self.driver.execute_script("return document.body.innerText")
        raise AssertionError(f"Waited for {what} at {self.driver.current_url}, which shows:\n{shown}") from failure

    def showing(self, selector, name=None):
        """The name and the element of each match that can be seen."""
        # Firefox answers None when the page is left before the script ends.
        return self.driver.execute_script(_SHOWING, selector, name) or []

    def names(self, selector):
        return [name for name, _ in self.showing(selector)]

    def see(self, text, within="body"):
        self.until(lambda: any(text in name for name in self.names(within)), repr(text))

    def tap(self, name, among="a, button"):
        def tapped():
            for _, control in self.showing(among, name):
                control.click()
                return True
            return False

        self.until(tapped, f"a tap on {name or among!r}")

    def join(self, link):
        self.open(link)
        self.tap("Join the club")
        self.see("New game", "a")

    def start_game(self, *players):
        self.tap("New game")
        seats = self.until(lambda: self.showing("[data-seat]"), "the seats")
        for (_, seat), player in zip(seats, players, strict=True):
            seat.send_keys(player)
        self.tap("Start game")

    def count(self, team, tally, score):
        """Taps the team's piles and cards, sees what they come to, and saves."""
        self.see(team, "[data-panel]")
        for meld in tally.melds:
            for key in piles.keys_for(meld):
                self.tap(key)
        for key in (piles.NEXT, *piles.keys_for_hand(tally)):
            self.tap(key)
        if tally.red_laid:
            self.tap(str(tally.red_laid), "[data-about=red_laid] label")
        if tally.went_out:
            self.tap(None, "label[data-about=went_out]")
        self.expect_points("[data-round-total]", score)
        self.tap(None, "[data-save]")

    def expect_points(self, selector, *points):
        written = [table.written(each) for each in points]
        self.until(lambda: self.names(selector) == written, written)
