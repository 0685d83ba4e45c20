"""The scripts, served as one file."""

import re
from pathlib import Path

from django.conf import settings

from tests import made_up
from tests.pages import visit
from tests.routes import PARAMETERS, address


def test_the_pages_name_every_script_and_no_other(club, game):
    phone = made_up.phone(club, "owner")
    pages = [visit(phone, address(name, game)).html for name in PARAMETERS if not name.startswith("export")]
    named = {
        name
        for html in pages
        for names in re.findall('<html[^>]* data-scripts="(.*?)"', html)
        for name in names.split()
    }
    assert named == {file.stem for file in Path(settings.STATICFILES_DIRS[0], "scripts").rglob("*.js")}


def test_only_this_releases_address_may_be_kept(club):
    phone = made_up.phone(club)
    current = visit(phone, club.get_absolute_url()).soup.find("script")["src"]
    assert "immutable" in phone.get(current)["Cache-Control"]
    assert phone.get("/scripts/older.js")["Cache-Control"] == "no-store"
