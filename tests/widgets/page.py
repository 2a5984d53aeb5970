"""Stand-ins for a notebook's page."""

import json

import fujiwidgets as fw


class Page:
    """Stands in for the front end on a widget's comm. Pages that share a `storage` are in one browser."""

    def __init__(self, widget, storage=None):
        self.widget, self.replies = widget, []
        self.storage = {} if storage is None else storage
        widget.send = self._hear
        self.send("hello")

    def _hear(self, reply):
        self.replies.append(json.loads(json.dumps(reply)))
        for key, text in reply.get("storage", {}).items():
            self.storage.pop(key, None)
            self.storage.update({key: text} if text is not None else {})

    def send(self, action, **details):
        revision = self.replies[-1]["revision"] if self.replies else 0
        message = {"do": action, "revision": revision, "storage": {**self.storage}, **details}
        self.widget._handle_custom_msg(json.loads(json.dumps(message)), [])
        return self.view

    @property
    def reply(self):
        return self.replies[-1]

    @property
    def view(self):
        return self.reply["view"]

    @property
    def notice(self):
        return self.reply.get("notice")

    @property
    def step(self):
        screen = self.widget._screen
        return getattr(screen, "page", screen).step


def position():
    return fw.Flush(hands=[[5, 9, 2], [3, 2, 4], [4, 3, 2]])


def saved(widget):
    """All that a notebook keeps of a widget, but for the code and the ids that are new on every run."""
    state = {key: value for key, value in widget.get_state().items() if key not in ("_bundle", "layout")}
    forms = widget._repr_mimebundle_()[0]
    state["_offline"] = {
        **state["_offline"],
        "board": {**(state["_offline"]["board"] or {}), "playbackId": ""},
    }
    return json.dumps([state, forms["text/plain"], forms["text/html"]], ensure_ascii=False)
