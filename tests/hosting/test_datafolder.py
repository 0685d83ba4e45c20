"""Where Windows keeps the scores, tried on made-up folders, and how they are synced."""

import pytest
from django.db import connection

from scorekeeper.hosting import datafolder
from scorekeeper.hosting.backups import files

APP_DATA = "AppData/Local/scorekeeper"
IN_THE_PACKAGE = (
    "AppData/Local/Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/scorekeeper"
)


def with_scores(folder):
    folder.mkdir(parents=True)
    (folder / datafolder.DATABASE).touch()
    return folder


@pytest.mark.parametrize(
    ("scores_in", "used"),
    [
        ([], "scorekeeper-data"),
        ([APP_DATA], APP_DATA),
        ([IN_THE_PACKAGE], IN_THE_PACKAGE),
        ([IN_THE_PACKAGE, "scorekeeper-data"], "scorekeeper-data"),
    ],
)
def test_a_new_install_keeps_out_of_app_data_and_old_scores_are_still_found(tmp_path, scores_in, used):
    for folder in scores_in:
        with_scores(tmp_path / folder)
    assert datafolder.on_windows(tmp_path, tmp_path / APP_DATA) == tmp_path / used


@pytest.mark.parametrize(("folder", "warned"), [(IN_THE_PACKAGE, True), (APP_DATA, False)])
def test_scores_that_would_go_with_python_get_a_warning(tmp_path, monkeypatch, folder, warned):
    monkeypatch.setenv(datafolder.VARIABLE, str(with_scores(tmp_path / folder)))
    assert ("move that folder" in datafolder.warning()) == warned


def test_a_save_and_a_backup_are_synced_all_the_way_on_a_mac(db, tmp_path):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL syncs by its own settings")
    with connection.cursor() as live, files.for_writing(tmp_path / "copy") as backup:
        assert [each.execute("PRAGMA fullfsync").fetchone() for each in (live, backup)] == [(1,), (1,)]
