"""A browser without scripts or styles, on top of Django's test client.

    page = visit(client, "/clubs/new/")
    page = page.fill({"Club name": "Thursday"}).press("Start the club")

A page keeps what was typed into it, so pressing again on an earlier page is a double tap, or Back and send again.
"""

from urllib.parse import urldefrag, urlencode, urljoin, urlsplit

from bs4 import BeautifulSoup, NavigableString

_FIELDS = ("input", "select", "textarea")
_TICKED = ("checkbox", "radio")
_UNREAD = ("head", "script", "style", "template", "datalist", "select")
_INLINE = ("a", "b", "em", "i", "strong", "u")
_MOST_REDIRECTS = 10


def visit(client, url, **extra):
    """`extra` goes to the client with this request and all that follow from the page, such as `REMOTE_ADDR`."""
    return _arrive(client, url, client.get(urldefrag(url).url, **extra), extra)


def _arrive(client, url, response, extra):
    for _ in range(_MOST_REDIRECTS):
        if response.status_code not in (301, 302, 303):
            return Page(client, url, response, extra)
        url = urljoin(url, response["Location"])
        response = client.get(urldefrag(url).url, **extra)
    raise AssertionError(f"too many redirects, the last to {url}")


def text_of(element):
    """What a person reads in it, on one line."""
    return " ".join(_words(element).split())


def _words(element):
    if isinstance(element, NavigableString):
        return str(element) if type(element) is NavigableString else ""
    if element.name in _UNREAD or element.has_attr("hidden"):
        return ""
    inner = "".join(map(_words, element.children))
    return inner if element.name in _INLINE else f" {inner} "


def _shown(element):
    return not any(each.has_attr("hidden") for each in (element, *element.parents))


def _submits(element):
    return element.get("type", "submit" if element.name == "button" else "text") == "submit"


class Page:
    def __init__(self, client, url, response, extra):
        self.client, self.url, self.response, self.extra = client, url, response, extra
        self.status = response.status_code
        self.path = urlsplit(url).path
        self.html = response.content.decode()
        self.soup = BeautifulSoup(self.html, "html.parser")

    def __repr__(self):
        return f"<{self.status} {self.url}: {self.text}>"

    @property
    def text(self):
        return text_of(self.soup)

    def texts(self, selector):
        """The text of each element that matches and is not hidden."""
        return [text_of(each) for each in self.soup.select(selector) if _shown(each)]

    @property
    def buttons(self):
        return [text_of(each) for each in self._buttons()]

    @property
    def links(self):
        return self.texts("a[href]")

    def reload(self):
        return visit(self.client, self.url, **self.extra)

    def follow(self, name):
        """Opens the first link with this text or `aria-label`."""
        link = self._called(name, filter(_shown, self.soup.select("a[href]")))
        return visit(self.client, urljoin(self.url, link["href"]), **self.extra)

    def value(self, field):
        """What the field would send, or None if it would send nothing."""
        return next((value for each in self._fields(field) for value in _values(each)), None)

    def fill(self, values):
        """A field goes by its name or label. A choice takes a value or a label, and a checkbox True or False."""
        for field, value in values.items():
            controls = self._fields(field)
            first = controls[0]
            if first.name == "select":
                self._choose(first.select("option"), "selected", value)
            elif first.name == "textarea":
                first.string = str(value)
            elif first.get("type") == "checkbox" and isinstance(value, bool):
                _mark(first, "checked", value)
            elif first.get("type") in _TICKED:
                self._choose(controls, "checked", value)
            else:
                first["value"] = str(value)
        return self

    def press(self, name):
        """Sends the form of the first button with this text or `aria-label`, and follows any redirects."""
        method, url, pairs = self.request(name)
        if method == "get":
            return visit(self.client, f"{url.partition('?')[0]}?{urlencode(pairs)}", **self.extra)
        response = self.client.post(url, urlencode(pairs), "application/x-www-form-urlencoded", **self.extra)
        return _arrive(self.client, url, response, self.extra)

    def request(self, name):
        """The method, the address and the (name, value) pairs that pressing this button would send."""
        return self.sent_by(self._called(name, self._buttons()))

    def sent_by(self, button):
        """As `request`, for an element of the page."""
        form = self._form_of(button)
        assert form is not None, f"{text_of(button)!r} belongs to no form"
        pairs = []
        for control in self.soup.find_all([*_FIELDS, "button"], attrs={"name": True}):
            if control is button:
                pairs.append((control["name"], control.get("value", "")))
            elif control.name != "button" and not _submits(control) and self._form_of(control) is form:
                pairs += [(control["name"], value) for value in _values(control)]
        action = urldefrag(urljoin(self.url, button.get("formaction") or form.get("action", ""))).url
        return button.get("formmethod", form.get("method", "get")).lower(), action, pairs

    def _buttons(self):
        found = self.soup.find_all(["button", "input"])
        return [each for each in found if _submits(each) and _shown(each) and not each.has_attr("disabled")]

    def _form_of(self, control):
        return self.soup.find("form", id=control["form"]) if control.has_attr("form") else control.find_parent("form")

    def _names(self, element):
        labels = [element.find_parent("label")]
        if element.has_attr("id"):
            labels.append(self.soup.find("label", attrs={"for": element["id"]}))
        return [element.get("aria-label"), text_of(element), *(text_of(label) for label in labels if label)]

    def _called(self, name, elements):
        elements = list(elements)
        found = next((each for each in elements if name in self._names(each)), None)
        assert found is not None, f"no {name!r} among {[text_of(each) for each in elements]} on {self!r}"
        return found

    def _fields(self, field):
        shown = [each for each in self.soup.find_all(_FIELDS) if each.get("type") != "hidden" and _shown(each)]
        found = [each for each in shown if each.get("name") == field]
        found = found or [each for each in shown if field in self._names(each)]
        assert found, f"no field {field!r} on {self!r}"
        return found

    def _choose(self, choices, mark, value):
        by_value = [each for each in choices if each.get("value") == str(value)]
        chosen = by_value[0] if by_value else self._called(str(value), choices)
        for each in choices:
            if each is chosen or each.get("type") != "checkbox":
                _mark(each, mark, each is chosen)


def _mark(element, attribute, on):
    if on:
        element[attribute] = ""
    else:
        element.attrs.pop(attribute, None)


def _values(control):
    if control.has_attr("disabled"):
        return []
    if control.name == "select":
        options = control.select("option[selected]") or control.select("option")[:1]
        return [option.get("value", option.get_text()) for option in options]
    if control.name == "textarea":
        return [control.get_text().removeprefix("\n")]
    if control.get("type") in _TICKED:
        return [control.get("value", "on")] if control.has_attr("checked") else []
    return [control.get("value", "")]
