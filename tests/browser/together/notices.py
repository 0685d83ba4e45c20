"""What a page says about its connection, and waking the phone."""

from playwright.sync_api import expect

from tests.browser import table


def outbox(page):
    return page.locator("[data-outbox] li")


def out_of_touch(page):
    return page.get_by_text("Out of touch with Scorekeeper.")


def expect_entry(page, text):
    expect(outbox(page).filter(visible=True).get_by_text(text).filter(visible=True).first).to_be_visible()


def save_to_wait(page, counts, points):
    """Counts the team that is showing, and saves with no answer from the server."""
    team = table.panel(page).get_attribute("aria-label")
    table.count(page, counts)
    table.save_button(page).click()
    entry = outbox(page).filter(has_text=team)
    expect(entry.get_by_text("Waiting, not saved yet:")).to_be_visible()
    expect(entry.locator("[data-says=total]")).to_have_text(table.written(points))
    expect(table.save_button(page)).not_to_have_attribute("aria-busy", "true")


def set_hidden(page, hidden):
    """A browser with no window never hides a page by itself."""
    page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def wake(page):
    set_hidden(page, False)
