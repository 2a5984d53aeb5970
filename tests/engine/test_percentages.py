"""Nothing short of certain reads as 100%, and nothing possible as 0%."""

import pytest

from fujiwidgets.engine.speech import percent
from fujiwidgets.lab.intervals import Average
from fujiwidgets.lab.wording import Numbers
from fujiwidgets.screens.lab.findings_view import _interval
from fujiwidgets.spec.measures import COMEBACK
from fujiwidgets.spec.sampling import Trial, TrialResult

WRITERS = {
    "sentences": lambda share: percent(share, 1),
    "the lab": Numbers(1, is_share=True).one,
    "experiments": Trial("", "", lambda chance: TrialResult(0), hits=(1,)).format_value,
}


@pytest.mark.parametrize("writer", WRITERS)
def test_only_the_ends_read_as_the_ends(writer):
    written = [*map(WRITERS[writer], (0, 1e-9, 0.001, 0.5, 0.999, 0.9997, 1))]
    assert written == ["0.0%", "<0.1%", "0.1%", "50.0%", "99.9%", ">99.9%", "100.0%"]


def test_the_studios_intervals_keep_off_the_ends():
    assert _interval(COMEBACK, Average(0.5, 0.004, 0.996), 0) == "<1\N{EN DASH}>99%"


def test_an_axis_still_ends_at_100_after_a_rounding_error():
    assert Numbers(0, is_share=True).one(0.7 + 0.1 + 0.1 + 0.1) == "100%"
