"""Real touches, counted. Playwright's own clicks would scroll to a target that a player can't see."""

from playwright.sync_api import expect

DOUBLE_TAP_MS = 600
_IS_ON_TOP = """(target, [x, y]) => target.contains(document.elementFromPoint(x, y))"""


def centre(target):
    """Where to touch a target that is wholly on the screen, with nothing over it."""
    expect(target).to_be_in_viewport(ratio=0.99)
    box = target.bounding_box()
    point = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert target.evaluate(_IS_ON_TOP, point), f"something covers {target}"
    return point


class Thumb:
    def __init__(self, page):
        self.page, self.touches = page, 0
        self._last_page = None

    def tap(self, target):
        self.page.wait_for_load_state()
        point = centre(target)
        # Nobody aims at a new page this fast, so it would be taken for the second half of a double tap.
        this_page = self.page.evaluate("performance.timeOrigin")
        if self._last_page not in (None, this_page):
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
        self._last_page = this_page
        self.page.touchscreen.tap(*point)
        self.touches += 1

    def type(self, field, digits):
        """One tap on the field, and a key of the number pad for each digit."""
        expect(field).to_have_attribute("inputmode", "numeric")
        self.tap(field)
        expect(field).to_be_focused()
        self.keys(digits)

    def keys(self, digits):
        for digit in str(digits):
            self.page.keyboard.press(f"Digit{digit}")
            self.touches += 1
