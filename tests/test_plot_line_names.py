"""No line's name can be taken for another's."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.figure import Figure

from analysis.plots.style import axes, label_ends
from analysis.plumbing.errors import InputError


def named(*series, style="o-", names="ABCDEFGH"):
    ax = axes(Figure((5.6, 3.2)).add_subplot(), "A title")
    lines = [ax.plot(values, style, color="grey")[0] for values in series]
    label_ends(ax, lines, names[: len(lines)])
    return ax


def check_names(ax, ends):
    """Each name has a leader from its own line's end, in that order, and its line's marker."""
    ax.figure.draw_without_rendering()
    for name, line, end in zip(ax.texts, ax.lines, ends, strict=True):
        start, *_, tip = name.leader.get_xydata()
        box = name.get_window_extent()
        assert start == pytest.approx(ax.transData.transform(end))
        assert box.y0 < tip[1] < box.y1
        assert ax.bbox.x1 < tip[0] < box.x0 < box.x1 <= ax.figure.bbox.x1
        assert name.key.get_marker() == line.get_marker()
    assert len({line.get_marker() for line in ax.lines}) == len(ends)
    from_the_top = sorted(ax.texts, key=lambda name: -name.leader.get_ydata()[0])
    for upper, lower in pairwise(name.get_window_extent() for name in from_the_top):
        assert upper.y0 >= lower.y1


@pytest.mark.lengthy
@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([0, 0.1, 5, 5.1, 5.2, 9.9, 10]), min_size=2, max_size=8))
def test_crowded_names_are_each_joined_to_their_own_line(ends):
    ax = named(*([10 * (at % 2), end] for at, end in enumerate(ends)))
    check_names(ax, [(1, end) for end in ends])


def test_names_of_two_lines_keep_clear_of_each_other():
    ax = named([0, 9], [1, 9], names=["greedy, length untold", "both playing well"])
    check_names(ax, [(1, 9), (1, 9)])


def test_a_name_with_room_is_level_with_its_line_however_crowded_the_others_are():
    ax = named([0, 10], [0, 10], [0, 10], [0, 3])
    ax.figure.draw_without_rendering()
    assert np.ptp(ax.texts[3].leader.get_ydata()) < 0.01


def test_names_follow_a_later_change_of_the_scale_or_the_limits():
    ax = named([1, 2, 3], [1, 900, 4])
    ax.set(yscale="log", xlim=(0, 1.2))
    check_names(ax, [(1, 2), (1, 900)])


def test_a_line_that_stops_early_is_named_from_its_last_point():
    check_names(named([1, 2, np.nan], [1, 2, 2], style="-"), [(1, 2), (2, 2)])


def test_a_long_plain_line_gets_a_few_markers_and_one_at_its_end():
    marked = named(range(200), range(200), style="-").lines[0].get_markevery()
    assert (len(marked), max(marked)) == (8, 199)


def test_lines_that_are_named_in_two_calls_are_still_told_apart():
    ax = named([0, 5])
    label_ends(ax, ax.plot([9, 5], "o-", color="grey"), ["B"])
    check_names(ax, [(1, 5), (1, 5)])


def test_a_line_with_no_points_has_no_name_on_the_chart():
    assert [name.get_visible() for name in named([1, 2], []).texts] == [True, False]


def test_too_few_names_are_refused():
    with pytest.raises(InputError, match="one name a line: 2, not 1"):
        named([1], [2], names="A")
