"""A phone on the real server that also posts as the pad does, and reads a game's results."""

import json

from tests.durability import phone
from tests.pages import visit


class Phone(phone.Phone):
    def post_json(self, path, value):
        headers = {"Content-Type": "application/json", "X-CSRFToken": self._cookies["scorekeeper_form"].value}
        return json.loads(self._send("POST", path, json.dumps(value), headers).content)

    def totals(self, game):
        shown = visit(self, f"/games/{game}/").texts("[data-total]")
        return [int(each.replace(",", "").replace("−", "-")) for each in shown]

    def counts_by(self, name, game):
        return visit(self, f"/games/{game}/history/").text.count(f"{name} scored round")
