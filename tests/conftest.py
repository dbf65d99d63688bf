"""Every test gets a cache of its own session, and none can reach the real download host."""

import os
from functools import partial

import pytest

MIRROR = os.environ.get("IGIBENCH_MIRROR")
# Test processes fill the cores already. With more threads each, training takes many times as long.
os.environ.setdefault("OMP_NUM_THREADS", "1")


@pytest.fixture(scope="session", autouse=True)
def _sandbox(tmp_path_factory):
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("IGIBENCH_HOME", str(shared / "home"))
        patch.setenv("IGIBENCH_MIRROR", MIRROR or str(tmp_path_factory.mktemp("no-mirror")))
        yield


@pytest.fixture(scope="session")
def mirror():
    """The folder or URL of the raw files. Tests of downloaded data ask for this."""
    if not MIRROR:
        pytest.skip("IGIBENCH_MIRROR is not set, and tests never use the real download host")
    return MIRROR


@pytest.fixture
def empty_home(tmp_path, monkeypatch):
    """An empty cache for one test."""
    monkeypatch.setenv("IGIBENCH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def brief_auto(monkeypatch):
    """Shorten the training of auto's networks, in this process. It has no option that does."""
    from igibench.methods.auto.method import NETWORKS

    def shorten(**options):
        for name, network in NETWORKS.items():
            monkeypatch.setitem(NETWORKS, name, partial(network, **options))

    return shorten
