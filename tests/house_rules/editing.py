"""What a person does on the pages of the Rules tab."""

from django.urls import reverse

from tests.pages import text_of, visit

CLEAN_POINTS = "books.0.points"


def rules_tab(phone, club):
    return visit(phone, reverse("house-rules", args=[club.id]))


def editor(phone, profile):
    return visit(phone, reverse("edit-rules", args=[profile.id]))


def edit(phone, profile, typed):
    return editor(phone, profile).fill(typed).press("Save rules")


def history(phone, profile):
    return visit(phone, reverse("rules-history", args=[profile.id]))


def differences(page):
    return page.texts(".changes li")


def beside(page, name):
    """The message beside a field, if there is one."""
    message = page.soup.find(id=f"id_{name}_error")
    return message and text_of(message)


def typed_in(page):
    """What saving would send, without the stamps that each drawing has its own of."""
    _, _, pairs = page.request("Save rules")
    return {name: text for name, text in pairs if name not in ("csrfmiddlewaretoken", "key")}
