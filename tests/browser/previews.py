"""Reaching a sheet's preview."""

from django.urls import reverse

from tests.browser.table import button


def preview(page, club, content, name="old.csv"):
    page.goto(reverse("club-records", args=[club.id]))
    data = content.encode() if isinstance(content, str) else content
    page.get_by_label("The file").set_input_files({"name": name, "mimeType": "text/csv", "buffer": data})
    button(page, "Preview").click()
    page.wait_for_url("**/imports/*/")
    return page
