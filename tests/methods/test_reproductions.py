"""Small versions of the checks of methods against their sources."""

import importlib

import pytest
import reproduce
from reproductions import SYSTEMS


@pytest.mark.parametrize("system", SYSTEMS)
def test_small_version_holds(system):
    figures = list(importlib.import_module(f"reproductions.{system}").run(small=True))
    bounded = [each for each in figures if each.holds is not None]
    assert bounded
    assert [each for each in bounded if not each.holds] == []


def test_the_page_is_current():
    assert all(reproduce.results_file(system).exists() for system in SYSTEMS)
    assert reproduce.PAGE.read_text(encoding="utf-8") == reproduce.page()
