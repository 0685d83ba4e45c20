"""Choosing the first house rules, each topic of the editor, and another club's file."""

import json

from django.urls import reverse
from playwright.sync_api import expect

from rules.presets import PRESETS
from tests.browser import table


def test_the_first_choice_and_each_topic_of_the_editor_are_legible(inspector, club):
    page = inspector.page
    page.goto(reverse("first-rules", args=[club.id]))
    inspector.look("the built-in sets")
    page.goto(reverse("new-rules", args=[club.id, "hand-knee-foot"]))
    titles = page.locator(".topics .row > span > b").all_inner_texts()
    assert titles
    for at, title in enumerate(titles):
        inspector.show_on("desktop")
        page.locator(".topics .row").nth(at).click()
        table.arrive(page, title)
        inspector.look(title)
    assert not inspector.faults, inspector.report()


def test_how_a_file_differs_is_legible(inspector, club):
    page, theirs = inspector.page, json.dumps(PRESETS["hand-knee-foot"].as_json()).encode()
    page.goto(reverse("load-rules", args=[club.id]))
    page.get_by_label("The file").set_input_files({"name": "ours.json", "mimeType": "text/plain", "buffer": theirs})
    table.button(page, "Compare").click()
    expect(page.get_by_text("How the file differs")).to_be_visible()
    inspector.look("the differences")
    assert not inspector.faults, inspector.report()
