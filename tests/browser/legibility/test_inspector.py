"""Each check can fail."""

from django.urls import reverse

from tests.browser.legibility.inspector import Inspector

SPOIL = """() => {
  const add = (tag, text, css) => {
    const element = document.querySelector("main").appendChild(document.createElement(tag));
    element.textContent = text;
    element.style.cssText = css;
  };
  add("button", "Tiny", "min-height: 0; height: 30px");
  add("p", "Wide", "width: 13rem");
  add("p", "Cut short", "width: 20px; overflow: hidden; white-space: nowrap");
  add("button", "Far too long", "width: 50px; white-space: nowrap");
  add("p", "Black", "color: black");
  add("button", "", "");
  add("p", "Fine print", "font-size: 15px");
  document.querySelector("h1").style.color = "green";
  console.error("Oops");
}"""


def test_a_spoiled_page_fails_every_check(new_phone):
    inspector = Inspector(new_phone())
    inspector.page.goto(reverse("paste-link"))
    inspector.page.evaluate(SPOIL)
    inspector.look("spoiled")
    for fault in [
        '(phone): small target: button "Tiny"',
        "(320 px, 200% text): scrolls sideways",
        '(200% text): off the screen: p "Wide"',
        "(320 px, Larger chosen): scrolls sideways",
        '(320 px): clipped: p "Cut short"',
        '(desktop): spills out: button "Far too long"',
        "(dark): axe color-contrast",
        "(light): axe color-contrast: <h1",
        '(phone): small text: p "Fine print"',
        "(light): axe button-name",
        "console: Oops",
    ]:
        assert fault in inspector.report()
    assert "(320 px): scrolls sideways" not in inspector.report()
