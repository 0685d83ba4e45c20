"""The benchmark's list of pages keeps up with the addresses."""

import re
import runpy
from pathlib import Path

from django.urls import resolve, reverse

from tests.routes import PARAMETERS

VISITS = runpy.run_path(str(Path(__file__).parents[2] / "scripts/benchmark/visits.py"))["VISITS"]


def test_every_address_that_the_benchmark_leaves_out_refuses_a_get(rf):
    visited = {resolve(re.sub(r"\{\w+\}", "1", visit.path).partition("?")[0]).url_name for visit in VISITS}
    for name in PARAMETERS.keys() - visited:
        address = reverse(name, kwargs=dict.fromkeys(PARAMETERS[name], 1))
        view, _, parts = resolve(address)
        assert view(rf.get(address), **parts).status_code == 405, name
