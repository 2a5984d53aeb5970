import json

import pytest
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import serialize_binary_message, serialize_msg_to_ws_v1

from fujiwidgets.hosting.messages import for_visitor, may_send
from fujiwidgets.hosting.notebooks.failures import APOLOGY, Log

V1 = "v1.kernel.websocket.jupyter.org"
SESSION = Session(key=b"key")


@pytest.mark.parametrize(
    ("kind", "content", "allowed"),
    [
        ("comm_msg", {}, True),
        ("comm_open", {"target_name": "jupyter.widget.control"}, True),
        ("comm_open", {"target_name": "jupyter.widget"}, False),
        ("comm_open", {}, False),
        ("execute_request", {"target_name": "jupyter.widget.control"}, False),
        *((f"{it}_request", {}, False) for it in ("inspect", "complete", "history", "debug", "shutdown")),
    ],
)
def test_a_page_may_only_work_its_widgets_in_any_of_jupyters_encodings(kind, content, allowed):
    message = SESSION.msg(kind, content)
    assert may_send(serialize_msg_to_ws_v1(message, "shell", SESSION.pack), V1) == allowed
    assert may_send(json.dumps(message, default=str), None) == allowed
    assert may_send(serialize_binary_message(message | {"buffers": [b"1"]}), None) == allowed


@pytest.mark.parametrize("protocol", [V1, None])
@pytest.mark.parametrize("message", ["", "[]", '{"header": 1}', b"", b"\x01" + b"\0" * 20])
def test_a_misshapen_message_is_dropped(message, protocol):
    assert not may_send(message, protocol)


def passed(log, kind, **content):
    frames = for_visitor(SESSION.serialize(SESSION.msg(kind, content)), SESSION, log)
    return frames and SESSION.deserialize(SESSION.feed_identities(frames)[1])["content"]


def test_source_and_warnings_stay_on_the_server():
    log = Log("dash.ipynb")
    assert passed(log, "execute_input", code="secret") is None
    assert passed(log, "stream", name="stderr", text="secret") is None
    assert passed(log, "stream", name="stdout", text="Hello")["text"] == "Hello"


def test_an_error_goes_to_the_author_once_and_as_plain_text(capsys):
    log = Log("dash.ipynb")
    for _ in range(2):
        sent = passed(log, "error", ename="KeyError", evalue="a\n\x1b[2J", traceback=["secret"])
        assert sent == {"ename": "ExecutionError", "evalue": "", "traceback": [APOLOGY]}
    assert capsys.readouterr().err == "dash.ipynb: A widget's callback raised KeyError: a  [2J\n"


def test_a_visitor_cannot_fill_the_log(capsys):
    log = Log("dash.ipynb")
    for number in range(1000):
        log.tell(f"{number} " * 1000)
    assert len(capsys.readouterr().err) < 100_000
