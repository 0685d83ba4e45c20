"""What a person does on the pages of the Rules tab."""

import re

from django.urls import reverse

from scorekeeper.presenters.topics import TITLES
from tests.pages import Page, text_of, visit

CLEAN_POINTS = "books.0.points"
SAVE = "Save rules"
# Where to look first, by a word in the name of a box or a button. It only saves pages.
_LIKELY = {
    "": "^name|reason|What if",
    "going-out": "go_out|going_out|needed",
    "books": "^books|Remove: (Clean|Dirty|Wild)|book$|sevens",
    "threes": "^threes",
    "cards": "^cards",
    "extras": "extras|milestone|bonus|cut",
    "winning": "round$|Round",
    "deal": "^deal|^decks|^melds|[Pp]ile",
    "notes": "notes",
}


class Editor(Page):
    """The editor, for someone who finds the topic that holds a box or a button. SAVE is the list's main button."""

    def __init__(self, page):
        vars(self).update(vars(page))

    @property
    def topic(self):
        return self.soup.select_one("input[name=topic]")["value"]

    def open(self, topic):
        """The empty topic is the list."""
        if topic == self.topic:
            return self
        button = self.soup.select_one(f"button[name=open][value='{topic}']")
        return Editor(Page.press(self, button.get("aria-label") or text_of(button)))

    def _with(self, name, find):
        page = self
        likely = [topic for topic, words in _LIKELY.items() if re.search(words, name)]
        for topic in (self.topic, *likely, *TITLES, ""):
            page = page.open(topic)
            try:
                find(page)
            except AssertionError as error:
                missing = error
            else:
                return page
        raise missing

    def find(self, field):
        return self._with(field, lambda page: page.value(field))

    def fill(self, values):
        for field, value in values.items():
            vars(self).update(vars(Page.fill(self.find(field), {field: value})))
        return self

    def press(self, name):
        if name == SAVE:
            page = self.open("")
            name = page.texts("#save")[0]
        else:
            page = self._with(name, lambda page: page.request(name))
        reached = Page.press(page, name)
        return Editor(reached) if reached.soup.select("[data-editor]") else reached


def rules_tab(phone, club):
    return visit(phone, reverse("house-rules", args=[club.id]))


def editor(phone, profile, query=""):
    return Editor(visit(phone, reverse("edit-rules", args=[profile.id]) + query))


def edit(phone, profile, typed):
    return editor(phone, profile).fill(typed).press(SAVE)


def history(phone, profile):
    return visit(phone, reverse("rules-history", args=[profile.id]))


def differences(page):
    return page.texts(".changes li")


def beside(page, name):
    """The message beside a field, if there is one."""
    message = page.soup.find(id=f"id_{name}_error")
    return message and text_of(message)
