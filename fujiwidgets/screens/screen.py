"""What every screen is."""

from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.inputs.values import Json


class Screen:
    """A message `{"do": "hint"}` goes to the method `on_hint`, or else to the screen inside this one."""

    def view(self) -> Json:
        raise NotImplementedError

    def inner(self) -> "Screen | None":
        return None

    def handle(self, message: Json) -> Json | None:
        """Act on a message. What is returned reaches the page once, beside the view."""
        if action := getattr(self, f"on_{message.get('do')}", None):
            extra: Json | None = action(message)
            return extra
        if inner := self.inner():
            return inner.handle(message)
        raise InputError(f"This screen cannot {quoted(message.get('do'))} now.")

    def on_hello(self, message: Json) -> None:
        """A page has opened, and its storage has been read."""
