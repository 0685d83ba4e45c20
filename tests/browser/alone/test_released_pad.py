"""What the second release's pad left in a phone's storage, under today's scripts."""

import json
import shutil

from playwright.sync_api import expect

from tests.browser import piles, table
from tests.browser.together import copies, notices
from tests.promises import results
from tests.promises.frozen import FORMAT_2, frozen, joined_database
from tests.real_server import real_server

HELD = frozen("phone.json", FORMAT_2)


def test_its_games_are_shown_with_no_club_in_reach_and_then_sent_and_its_draft_is_kept(blank_phone, tmp_path):
    shutil.copyfile(joined_database(FORMAT_2), tmp_path / "scorekeeper.sqlite3")
    stored = HELD["stored"] | {f"waiting:{entry['place']}": entry for entry in HELD["waiting"]}
    with real_server(tmp_path) as server:
        phone = blank_phone(base_url=server.url, way=HELD["way"], service_workers="block")
        phone.context.add_cookies(
            [{"name": name, "value": text, "url": server.url} for name, text in HELD["cookie"].items()]
        )
        phone.goto("/healthz")
        phone.evaluate(
            "(all) => Object.assign(localStorage, all)", {name: json.dumps(each) for name, each in stored.items()}
        )

        phone.route(lambda url: "/static/" not in url and not url.endswith("/pad/"), lambda route: route.abort())
        for game, totals in results.ON_THE_PAD.items():
            phone.goto("about:blank")
            phone.goto(f"/pad/#/games/{game}/")
            table.expect_totals(phone, *totals)

        phone.unroute_all()
        (typed,) = results.TYPED[FORMAT_2]
        phone.goto(f"/games/{typed}/")
        for game, totals in (results.TYPED[FORMAT_2] | results.ON_THE_PAD).items():
            expect(notices.unsent(phone).get_by_text("Not with the club yet")).to_be_hidden()
            phone.goto(f"/games/{game}/")
            table.expect_totals(phone, *totals)
        assert "waiting" not in copies.kinds_kept(phone)

        phone.goto(f"/games/{typed}/rounds/1/count/?team=2")
        expect(piles.piles(phone)).to_have_count(1)
        # Six queens and a two.
        table.expect_running_total(phone, 300 + 6 * 10 + 20)
