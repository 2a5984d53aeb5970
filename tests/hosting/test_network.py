"""The address in the invitation."""

import pytest

from fujiwidgets.classroom.storage.preferences import Preferences
from fujiwidgets.hosting import listening
from fujiwidgets.hosting.classes import network

VIRTUAL, WIFI = "192.168.56.1", "10.4.7.21"


@pytest.fixture
def adapters(monkeypatch):
    def have(addresses, route):
        monkeypatch.setattr("jupyter_client.localinterfaces.public_ips", lambda: addresses)
        monkeypatch.setattr(listening, "_on_the_default_route", lambda: route)
        network._addresses_of.cache_clear()

    yield have
    network._addresses_of.cache_clear()


@pytest.mark.parametrize(
    ("route", "first"), [([WIFI], WIFI), ([], WIFI), ([VIRTUAL], VIRTUAL)], ids=["route", "none", "other"]
)
def test_the_invitation_names_the_default_route(adapters, tmp_path, route, first):
    adapters([VIRTUAL, WIFI], route)
    assert (
        network.Network("0.0.0.0", 80, Preferences(tmp_path), None).invitation("")["url"]
        == f"http://{first}:80/"
    )


def test_the_teachers_pick_is_kept_for_as_long_as_the_computer_has_it(adapters, tmp_path):
    def restarted():
        return network.Network("0.0.0.0", 80, Preferences(tmp_path), None)

    adapters([VIRTUAL, WIFI], [WIFI])
    restarted().invite_at(VIRTUAL)
    assert VIRTUAL in restarted().invitation("")["url"]
    adapters([WIFI], [WIFI])
    assert WIFI in restarted().invitation("")["url"]
    with pytest.raises(ValueError, match="no longer has"):
        restarted().invite_at(VIRTUAL)


def test_a_private_server_listens_on_a_network_only_once_students_are_let_in(adapters, tmp_path, monkeypatch):
    adapters([WIFI], [WIFI])
    monkeypatch.setattr(network, "bind_sockets", lambda port, address: [(address, port)])
    sockets = []
    private = network.Network("127.0.0.1", 80, Preferences(tmp_path), sockets.extend)
    assert (private.invitation("")["isPrivate"], private.allows(WIFI), sockets) == (True, False, [])
    for _ in range(2):
        private.invite_at(WIFI)
    assert (private.invitation("abc/")["url"], sockets) == (f"http://{WIFI}:80/abc/", [(WIFI, 80)])
    assert (private.allows(WIFI), private.allows("elsewhere.example")) == (True, False)
