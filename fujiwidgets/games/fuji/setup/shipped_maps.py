"""The built-in maps. A record holds its map's text, so changing one breaks no saved game."""

from typing import NamedTuple


class Map(NamedTuple):
    """A map's title, a note for the set-up screen, and its text."""

    title: str
    note: str
    text: str


SHIPPED_MAPS = {
    "foothills": Map(
        "Foothills",
        "A first escape, in about ten minutes.",
        """
        R  V  .  L+ L  L
        R  .  L  L  L  L+
        R  S  L  .  L  L
        .  T  L+ .  H  H
        .  .  .  H4 H  H
        """,
    ),
    "tea-fields": Map(
        "Tea fields",
        "Two ways round a pond. One of them wakes the volcano.",
        """
        S  L  L  L+ L  L
        R  T  L  .  .  L!
        R  .  L+ .  .  H
        V  .  L  L  .  H
        .  .  L  L+ H  H
        """,
    ),
    "rope-bridge": Map(
        "Rope bridge",
        "Everyone must cross one bridge, and the first to do so sets off an eruption.",
        """
        V  R  R  S  L  L+
        .  .  .  T  L  L
        H  H4 .  .  L! .
        H  .  L+ L  L  L+
        H  H  L  L  L  .
        """,
    ),
    "switchbacks": Map(
        "Switchbacks",
        "A long, winding road, where stamina runs low.",
        """
        V  R  R  S  L  L+
        .  .  .  T  L  L
        L+ L  L  .  .  L
        L  .  L  L+ L  L
        L  L! .  .  .  .
        L+ L  H  H  H  H4
        """,
    ),
    "ash-valley": Map(
        "Ash valley",
        "Lava takes a short cut over the rubble. Hard.",
        """
        V  R  R  S  L+ L
        R  .  .  T  .  L
        R  .  .  L! L  L+
        R  .  .  .  L  .
        R  R  R  L+ L  L!
        .  .  .  .  .  L
        .  H4 H  H  H  L+
        """,
    ),
}
"""The maps by name. The first is the default."""
