import pytest

from tests import made_up
from tests.promises.frozen import FORMATS, frozen
from tests.routes import parameters_for

ADDRESSES = {address: statuses for folder in FORMATS for address, statuses in frozen("addresses.json", folder).items()}


@pytest.mark.parametrize("address", ADDRESSES)
def test_each_released_address_answers_as_it_did(owner, club, game, address):
    made_up.count(game, owner, 1, 0, 500)
    phone, path = made_up.phone(club, "owner"), address.format(**parameters_for(game))
    now = {"GET": phone.get(path).status_code, "POST": phone.post(path, {"team": 1}).status_code}
    taken = {method: status for method, status in ADDRESSES[address].items() if status != 405}
    assert taken.items() <= now.items()
