import socket

import pytest

from game.cli.site import SiteError, export, serve


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site" / "cards").mkdir(parents=True)
    (tmp_path / "site" / "index.html").write_text("first")
    (tmp_path / "site" / "cards" / "KS.svg").write_text("king")
    return tmp_path / "site"


def test_export_updates_its_own_files_and_keeps_the_users(site, tmp_path):
    out = tmp_path / "out"
    export(site, out)
    (out / "mine.txt").write_text("mine")
    (site / "index.html").write_text("second")
    export(site, out)
    names = ("index.html", "cards/KS.svg", "mine.txt")
    assert [(out / name).read_text() for name in names] == ["second", "king", "mine"]


def test_export_writes_nothing_over_a_users_file(site, tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    (out / "index.html").write_text("my home page")
    with pytest.raises(SiteError, match=r"index\.html"):
        export(site, out)
    assert {path.name: path.read_text() for path in out.iterdir()} == {"index.html": "my home page"}


def test_a_busy_port_is_named(site):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(SiteError, match=f"port {port}: it is already in use"):
            serve(site, port, open_browser=False)
