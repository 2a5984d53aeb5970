"""Compare two browsers' pictures of one screen."""

import numpy as np
from PIL import Image

BLOCK = 12
"""Colours are averaged over squares this wide, which hides how letters and edges are smoothed."""
SHIFT = 8
"""How far a square may have moved, since browsers round sizes differently."""
SHADE = 32
"""How far its colour may differ, out of 255 in any channel."""


def averages(picture):
    """The mean colour of the square at every position."""
    sums = np.pad(np.asarray(picture, float), ((1, 0), (1, 0), (0, 0))).cumsum(0).cumsum(1)
    return (sums[BLOCK:, BLOCK:] - sums[:-BLOCK, BLOCK:] - sums[BLOCK:, :-BLOCK] + sums[:-BLOCK, :-BLOCK]) / (
        BLOCK**2
    )


def unmatched(one, other):
    """For each square of a grid over `one`, whether `other` has no such colour nearby."""
    squares, (height, width) = one[::BLOCK, ::BLOCK], one.shape[:2]
    around = np.pad(other, ((SHIFT, SHIFT), (SHIFT, SHIFT), (0, 0)), "edge")
    shifts = range(2 * SHIFT + 1)
    shifted = (around[y : y + height : BLOCK, x : x + width : BLOCK] for y in shifts for x in shifts)
    return np.min([abs(squares - near).max(axis=2) for near in shifted], axis=0) > SHADE


def differing(one, other):
    """For each square of the screen, whether either picture has something there that the other lacks."""
    assert one.size == other.size
    one, other = averages(one), averages(other)
    return unmatched(one, other) | unmatched(other, one)


def side_by_side(one, other):
    """Both pictures, and a map of where they differ."""
    marks = Image.fromarray(differing(one, other)).resize(one.size, Image.Resampling.NEAREST)
    return Image.fromarray(np.hstack([one, other, marks.convert("RGB")]))
