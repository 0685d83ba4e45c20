"""What a page says about its connection, and waking the phone."""

from playwright.sync_api import expect

from tests.browser import table


def outbox(page):
    return page.locator("[data-outbox] li")


def out_of_touch(page):
    return page.get_by_text("Out of touch with Scorekeeper.")


def unsent(page):
    return page.locator("[data-unsent]")


def expect_unsent(page, what):
    expect(unsent(page).get_by_text(f"Not with the club yet: {what}.")).to_be_visible()


def expect_all_sent(page):
    """The pad gives way to the server's own scoreboard."""
    expect(page.locator("meta[name=live]")).to_be_attached()
    page.wait_for_load_state()
    expect(unsent(page)).to_be_hidden()


def expect_to_stay(page, heading):
    expect(page.get_by_text("That needs Scorekeeper, and it can't be reached.")).to_be_visible()
    table.arrive(page, heading)


def save_to_wait(page, counts, points):
    """Counts the team that is showing, and saves with no answer from the server."""
    table.count(page, counts)
    table.expect_running_total(page, points)
    table.save(page)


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
