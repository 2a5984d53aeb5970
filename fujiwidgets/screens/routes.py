"""The course's addresses, such as `flush/winning/table`. Each is parsed once, into a `CourseRoute`."""

from collections.abc import Iterable
from typing import Literal, NamedTuple
from urllib.parse import unquote, urlencode

from fujiwidgets.engine.seats import Seat
from fujiwidgets.inputs.values import as_whole
from fujiwidgets.lessons.files.reader import units

EMBED_PREFIX = "embed/"
LONGEST_ADDRESS = 16_000

Section = Literal["home", "unit", "lesson", "practice", "puzzles", "play", "lab", "dice", "homework"]


class ReviewRoute(NamedTuple):
    """A seat's review of a game, or the table in it at which a moment is tried again."""

    seat: Seat
    is_retry: bool


class CourseRoute(NamedTuple):
    """`str(route)` is its address."""

    section: Section
    name: str = ""
    """A unit's or a game's name, or a lesson's address, as it was typed."""
    puzzle: str = ""
    """The puzzle's number, from 1."""
    at_table: bool = False
    """Whether a table is open on a step's position, or on one of the lab's games."""
    review: ReviewRoute | None = None
    query: str = ""
    is_embedded: bool = False
    """Whether the page is shown alone, with no way into the rest of the course."""

    @property
    def page(self) -> "CourseRoute":
        """The page alone, without any table, review or options."""
        return CourseRoute(self.section, self.name, self.puzzle)

    @property
    def parts(self) -> list[str]:
        section = "" if self.section in ("home", "unit", "lesson") else self.section
        review = ("retry" if self.review.is_retry else "review", str(self.review.seat)) if self.review else ()
        parts = (section, *self.name.split("/"), self.puzzle, "table" * self.at_table, *review)
        return [part for part in parts if part]

    def __str__(self) -> str:
        return (
            EMBED_PREFIX * self.is_embedded + "/".join(self.parts) + (f"?{self.query}" if self.query else "")
        )


HOME = CourseRoute("home")
TODAYS_PUZZLE = CourseRoute("puzzles", "today")
MIXED_REVIEW = CourseRoute("practice", "weakest")


def design_route(game: str, key: str) -> CourseRoute:
    """Return the route of a learner's design, or of one of the lab's questions and challenges."""
    return CourseRoute("lab", game, query=urlencode({"design": key}))


def homework_route(lessons: Iterable[str]) -> CourseRoute:
    """Return the route of the page that sets these lessons, by their addresses."""
    return CourseRoute("homework", query=urlencode({"lessons": ",".join(lessons)}, safe="/,"))


def parse_address(address: str) -> CourseRoute:
    """Any text is some route. Whether its game, lesson or puzzle exists is found out as it is opened."""
    address = address[:LONGEST_ADDRESS]
    is_embedded = address.lower().startswith(EMBED_PREFIX) and len(address) > len(EMBED_PREFIX)
    path, _, query = address[len(EMBED_PREFIX) * is_embedded :].partition("?")
    parts, review = _without_review([part for part in unquote(path).lower().split("/") if part.strip()])
    at_table = len(parts) > 2 and parts[-1] == "table"
    page = _page(parts[:-1] if at_table else parts, at_table)
    return page._replace(at_table=at_table, review=review, query=query, is_embedded=is_embedded)


def _without_review(parts: list[str]) -> tuple[list[str], ReviewRoute | None]:
    match parts:
        case [*table, "review" | "retry" as kind, typed] if table[:1] == ["play"] or table[-1:] == ["table"]:
            if (seat := as_whole(typed)) is not None:
                return table, ReviewRoute(seat, kind == "retry")
    return parts, None


def _page(parts: list[str], at_table: bool) -> CourseRoute:
    match parts:
        case []:
            return HOME
        case [name] if name in units():
            return CourseRoute("unit", name)
        case ["dice"]:
            return CourseRoute("dice")
        case ["homework"]:
            return CourseRoute("homework")
        case ["lab"] | ["lab", _]:
            return CourseRoute("lab", "".join(parts[1:]))
        case ["play", game] if not at_table:
            return CourseRoute("play", game)
        case ["practice", *game]:
            return CourseRoute("practice", "/".join(game))
        case ["puzzles", *rest]:
            return CourseRoute("puzzles", "".join(rest[:1]), "/".join(rest[1:]))
    return CourseRoute("lesson", "/".join(parts))
