import pytest

from fujiwidgets.screens.routes import HOME, MIXED_REVIEW, CourseRoute, ReviewRoute, parse_address

ROUTES = {
    "": HOME,
    "flush": CourseRoute("unit", "flush"),
    "mechanics": CourseRoute("unit", "mechanics"),
    "flush/winning": CourseRoute("lesson", "flush/winning"),
    "embed/flush/winning": CourseRoute("lesson", "flush/winning", is_embedded=True),
    "flush/winning/table": CourseRoute("lesson", "flush/winning", at_table=True),
    "flush/winning/table/retry/1": CourseRoute(
        "lesson", "flush/winning", at_table=True, review=ReviewRoute(1, True)
    ),
    "flush/table": CourseRoute("lesson", "flush/table"),
    "flush/review/1": CourseRoute("lesson", "flush/review/1"),
    "practice/weakest": MIXED_REVIEW,
    "practice/fuji?seed=1": CourseRoute("practice", "fuji", query="seed=1"),
    "puzzles/flush": CourseRoute("puzzles", "flush"),
    "puzzles/flush/2/table": CourseRoute("puzzles", "flush", "2", at_table=True),
    "play/fuji/review/0?seed=1": CourseRoute("play", "fuji", review=ReviewRoute(0, False), query="seed=1"),
    "lab": CourseRoute("lab"),
    "lab/flush/table": CourseRoute("lab", "flush", at_table=True),
    "dice?symbol=Pink+odd": CourseRoute("dice", query="symbol=Pink+odd"),
}


@pytest.mark.parametrize(("address", "route"), ROUTES.items())
def test_an_address_and_its_route_give_each_other(address, route):
    assert (parse_address(address), str(route)) == (route, address)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("Flush/", "flush"),
        ("/Flush//Winning/", "flush/winning"),
        ("EMBED/fuji%2Fsymbols", "embed/fuji/symbols"),
    ],
)
def test_an_address_may_be_typed_loosely(typed, address):
    assert str(parse_address(typed)) == address
