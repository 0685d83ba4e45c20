import io

import pytest

from rules.gamefile import read_game
from rules.presets import read_profile
from rules.reading import Unreadable
from scorekeeper.failure import Failure
from scorekeeper.transfer.jsonfile import load, read_path

MEGABYTE = 1024 * 1024


def refusal(data):
    with pytest.raises(Unreadable) as caught:
        load(io.BytesIO(data))
    return str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_file_reads_the_same_however_an_editor_saved_it(encoding):
    assert load(io.BytesIO('{\r\n"name": "Zoë’s"\r\n}\r\n'.encode(encoding))) == {"name": "Zoë’s"}


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b" \n", "the file is empty"),
        (b'{\n  "a": oops}', "line 2, column 8: not JSON"),
        (b'{"a": 1,\n}', """near '{"a": 1, }'"""),
        (b"[1, ]", "no comma after a last entry"),
        (b"// ours\n{}", "line 1, column 1: not JSON, near '// ours {}'"),
        ("{“a”: 1}".encode(), "line 1, column 2: not JSON, near '{“a”: 1}'; JSON has straight double quotes"),
        (b'{"melded": 50, "melded": 90}', "'melded' is given twice"),
        (b"\x81\x98\xff", "not text"),
        pytest.param(b"[" * 500_000, "too deeply", id="deep"),
        pytest.param(b"9" * 5_000, "far too long", id="long number"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, says):
    assert says in refusal(data)


def test_a_file_may_be_one_megabyte_and_no_more():
    assert load(io.BytesIO(b"{}".ljust(MEGABYTE))) == {}
    assert "limit of 1 MB" in refusal(b"{}".ljust(MEGABYTE + 1))


def test_each_fault_starts_with_the_name_of_the_file(tmp_path):
    file = tmp_path / "ours.json"
    file.write_text('{"extends": "classic", "name": "", "tie": "coin"}')
    with pytest.raises(Failure) as caught:
        read_path(str(file), read_profile)
    assert [line.split(": ")[:2] for line in str(caught.value).splitlines()] == [
        [str(file), "name"],
        [str(file), "tie"],
    ]


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_missing_file_or_a_folder_is_named(tmp_path, name):
    with pytest.raises(Failure, match=tmp_path.name):
        read_path(str(tmp_path / name), read_game)
