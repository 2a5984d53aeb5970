import pytest

from fujiwidgets.screens.routes import HOME, MIXED_REVIEW, ReviewRoute, Route, parse_address

ROUTES = {
    "": HOME,
    "flush/winning": Route("lesson", "flush/winning"),
    "embed/flush/winning": Route("lesson", "flush/winning", is_embedded=True),
    "flush/winning/table": Route("lesson", "flush/winning", at_table=True),
    "flush/winning/table/retry/1": Route(
        "lesson", "flush/winning", at_table=True, review=ReviewRoute(1, True)
    ),
    "flush/table": Route("lesson", "flush/table"),
    "flush/review/1": Route("lesson", "flush/review/1"),
    "practice/weakest": MIXED_REVIEW,
    "practice/fuji?seed=1": Route("practice", "fuji", query="seed=1"),
    "puzzles/flush": Route("puzzles", "flush"),
    "puzzles/flush/2/table": Route("puzzles", "flush", "2", at_table=True),
    "play/fuji/review/0?seed=1": Route("play", "fuji", review=ReviewRoute(0, False), query="seed=1"),
    "lab": Route("lab"),
    "lab/flush/table": Route("lab", "flush", at_table=True),
    "dice?symbol=Pink+odd": Route("dice", query="symbol=Pink+odd"),
}


@pytest.mark.parametrize(("address", "route"), ROUTES.items())
def test_an_address_and_its_route_give_each_other(address, route):
    assert (parse_address(address), str(route)) == (route, address)


@pytest.mark.parametrize(
    ("typed", "address"),
    [("flush", ""), ("/Flush//Winning/", "flush/winning"), ("EMBED/fuji%2Fsymbols", "embed/fuji/symbols")],
)
def test_an_address_may_be_typed_loosely(typed, address):
    assert str(parse_address(typed)) == address
