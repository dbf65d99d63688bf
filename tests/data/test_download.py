"""Downloads, against a loopback server that misbehaves on request."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from igibench import IgibenchError
from igibench.data import download
from igibench.data.manifest import Source

BODY = b"0123456789" * 1000
SOURCE = Source(path="owner/repo/commit/file.txt", sha256=hashlib.sha256(BODY).hexdigest())
CAUSES = {"stall": "stalled", "truncate": "cut short", "corrupt": "SHA-256", "missing": "404"}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        fault = self.server.faults.pop(0) if self.server.faults else None
        self.send_response(404 if fault == "missing" else 200)
        self.send_header("Content-Length", str(len(BODY)))
        self.end_headers()
        bodies = {"stall": BODY[:50], "truncate": BODY[:50], "corrupt": BODY[::-1]}
        self.wfile.write(bodies.get(fault, BODY))
        if fault == "stall":
            self.server.finished.wait()

    def log_message(self, *_):
        pass


@pytest.fixture
def server(empty_home, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.faults, server.asked, server.finished = [], [], threading.Event()
        monkeypatch.setenv("IGIBENCH_MIRROR", f"http://127.0.0.1:{server.server_port}/base/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(download, "TIMEOUT_SECONDS", 0.5)
        monkeypatch.setattr("pooch.core.time", SimpleNamespace(sleep=lambda _: None))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.finished.set()
        server.shutdown()


def test_a_file_is_fetched_once_and_again_if_damaged(server, capfd):
    path = download.fetch(SOURCE)
    assert download.fetch(SOURCE).read_bytes() == BODY
    assert server.asked == ["/base/owner/repo/commit/file.txt"]
    path.write_bytes(BODY[:-1])
    assert download.fetch(SOURCE).read_bytes() == BODY
    assert not capfd.readouterr().out


def test_passing_faults_are_retried(server):
    server.faults += ["truncate", "corrupt"]
    assert download.fetch(SOURCE).read_bytes() == BODY


@pytest.mark.parametrize("fault", CAUSES)
def test_a_lasting_fault_is_explained_leaves_nothing_and_is_repaired(server, empty_home, fault):
    server.faults += [fault] * 3
    with pytest.raises(IgibenchError, match=f"{CAUSES[fault]}.*IGIBENCH_MIRROR"):
        download.fetch(SOURCE)
    assert len(server.asked) == 3
    assert not [path for path in empty_home.rglob("*") if path.is_file()]
    assert download.fetch(SOURCE).read_bytes() == BODY


def test_a_folder_as_the_mirror(empty_home, tmp_path, monkeypatch):
    monkeypatch.setenv("IGIBENCH_MIRROR", str(tmp_path / "spiegel ö"))
    with pytest.raises(IgibenchError, match="No such file"):
        download.fetch(SOURCE)
    path = tmp_path / "spiegel ö" / SOURCE.path
    path.parent.mkdir(parents=True)
    path.write_bytes(b"something else")
    with pytest.raises(IgibenchError, match="SHA-256"):
        download.fetch(SOURCE)
    path.write_bytes(BODY)
    assert download.fetch(SOURCE).read_bytes() == BODY
