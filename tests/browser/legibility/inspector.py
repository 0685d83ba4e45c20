"""Looks a page over in both colour schemes, on each size of screen, without loading it again."""

from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

MEASURE = Path(__file__).with_name("measure.js").read_text(encoding="utf-8")
AXE = """async options => (await axe.run({ resultTypes: ["violations"], ...options })).violations.flatMap(
  rule => rule.nodes.map(node => `axe ${rule.id}: ${node.html.slice(0, 120)}`)
)"""
UNFOLD = """() => {
  for (const each of document.querySelectorAll("details")) Object.assign(each, { name: "", open: true });
  for (const each of document.querySelectorAll(".unfold input")) each.checked = true;
}"""
CHOOSE_SIZE = """size => {
  const { dataset } = document.documentElement;
  const before = dataset.textSize ?? "normal";
  dataset.textSize = size;
  return before;
}"""
# axe passes over any text on a gradient, so it is shown the colour beneath.
FLATTEN = """() => {
  for (const each of document.querySelectorAll(".top, .felt, select")) each.style.backgroundImage = "none";
}"""
# Only colours change with the scheme.
SCHEMES = {"dark": {"runOnly": ["color-contrast", "link-in-text-block"]}, "light": {}}
# The width, and the browser's own text size, which media queries follow too.
SCREENS = {
    "desktop": (1280, 16),
    "320 px": (320, 16),
    "320 px, 200% text": (320, 32),
    "200% text": (390, 32),
    "phone": (390, 16),
}


class Inspector:
    def __init__(self, page):
        self.page, self.faults, self._errors = page, [], []
        self._devtools = page.context.new_cdp_session(page)
        page.on("console", self._note_error)

    def _note_error(self, message):
        own_status = message.location["url"] == self.page.url and "responded with a status of 4" in message.text
        # Looking for the pad in the browser's cache.
        no_copy = "ERR_CACHE_MISS" in message.text
        if message.type == "error" and not (own_status or no_copy):
            self._errors.append(f"console: {message.text}")

    def show_on(self, screen):
        width, text_size = SCREENS[screen]
        self.page.set_viewport_size({"width": width, "height": 844})
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
        return width

    def look(self, name):
        """Adds to `faults`, and leaves the page light and on a phone. Folded parts are opened."""
        page = self.page
        page.wait_for_load_state()
        page.evaluate(UNFOLD)
        page.evaluate("document.getAnimations().forEach((each) => each.finish())")
        for screen in SCREENS:
            self._add(name, screen, page.evaluate(MEASURE, self.show_on(screen)))
        self._add(name, "320 px, Larger chosen", self._measure_with_larger_text())
        if not page.evaluate("'axe' in window"):
            self._devtools.send("Runtime.evaluate", {"expression": AXE_SCRIPT})
        page.evaluate(FLATTEN)
        for scheme, options in SCHEMES.items():
            page.emulate_media(color_scheme=scheme)
            self._add(name, scheme, page.evaluate(AXE, options))
        self._add(name, "loading", self._errors)
        self._errors.clear()
        # An open menu takes every tap.
        page.evaluate("document.querySelector('.more-menu[open]')?.removeAttribute('open')")

    def _measure_with_larger_text(self):
        """Media queries don't follow the size that is chosen on the Club tab, so it makes layouts of its own."""
        before = self.page.evaluate(CHOOSE_SIZE, "larger")
        faults = self.page.evaluate(MEASURE, self.show_on("320 px"))
        self.page.evaluate(CHOOSE_SIZE, before)
        self.show_on("phone")
        return faults

    def _add(self, name, how, faults):
        self.faults += [f"{name} ({how}): {fault}" for fault in faults]

    def report(self):
        return "\n".join(self.faults)
