"""The colours and sizes of a chart: ours, except where the user has set a matplotlib style."""

from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from typing import Any

import numpy as np
from matplotlib import rcParams, rcParamsDefault
from matplotlib.colors import Colormap, LinearSegmentedColormap, to_hex, to_rgb

GREEN, YELLOW, GREY = "#3f7d3a", "#d9b640", "#6b7075"
"""The colours of Wordle's tiles."""
DARK = "#1f2328"
_SERIES = (GREEN, "#0072b2", "#e69f00", "#cc79a7", "#56b4e9", "#d55e00", "#6f4c9b", GREY)
"""After our green, the colour-blind-safe set of Okabe and Ito."""
_GREYS = 0.4, 0.22, 0.6, 0.3, 0.75, 1, 0.14, 0.5
"""How much ink each series has where a style has no colours. Full ink is left for the marks."""
_SHADES = LinearSegmentedColormap.from_list("shades", ["#f8faf7", "#8fc189", "#1d4d1a"])
_COLOUR_SETTINGS = "axes.prop_cycle", "text.color", "axes.facecolor"


@dataclass(frozen=True)
class Look:
    ink: str = DARK
    muted: str = "#59636e"
    rule: str = "#e1e4e8"
    paper: str = "white"
    series: tuple[str, ...] = _SERIES
    marked: str = _SERIES[5]
    shades: Colormap = field(default_factory=lambda: _SHADES)
    is_grey: bool = False
    width: float = 5.6
    """In inches. On a screen 390 px wide, a point is then 0.9 px."""
    type: float = 10
    """The usual size of type, in points."""
    small: float = 9.5
    """The smallest."""

    def ink_on(self, shade: float) -> str:
        """Return a colour of type that can be read on this shade, from 0 to 1."""
        if self.shades is _SHADES:
            return "white" if shade > 0.68 else self.ink
        return "white" if _lightness(self.shades(float(shade))) < 0.45 else "black"

    def ink_for(self, colour: str) -> str:
        """Return the colour of the type that names a series. Pale greys could not be read."""
        return self.ink if self.is_grey else colour


def look() -> Look:
    """Return the look that goes with matplotlib's present settings."""
    found = _in_the_users_colours() if any(map(_is_set, _COLOUR_SETTINGS)) else Look()
    if _is_set("font.size"):
        found = replace(found, type=rcParams["font.size"], small=rcParams["font.size"])
    if _is_set("figure.figsize"):
        found = replace(found, width=rcParams["figure.figsize"][0])
    return found


def _is_set(name: Any) -> bool:
    return bool(np.any(rcParams[name] != rcParamsDefault[name]))


def _in_the_users_colours() -> Look:
    ink = to_hex(rcParams["text.color"])
    paper = to_hex(rcParams["axes.facecolor"])
    colours = [*map(to_hex, rcParams["axes.prop_cycle"].by_key().get("color", [ink]))]
    is_grey = all(len(set(to_rgb(colour))) == 1 for colour in colours)
    if is_grey:
        series = tuple(_blend(paper, ink, share) for share in _GREYS)
        marked = ink
        darkest = _blend(paper, ink, 0.5)
    else:
        series = tuple(islice(cycle(colours), len(_SERIES)))
        marked = max([*colours[2:], *colours[1:2], ink][:3], key=lambda x: _gap(x, series[:2]))
        darkest = series[0]
    shades = LinearSegmentedColormap.from_list("shades", [paper, darkest])
    muted = _blend(paper, ink, 0.75)
    rule = _blend(paper, ink, 0.12)
    return Look(ink, muted, rule, paper, series, marked, shades, is_grey)


def _blend(one: str, other: str, share: float) -> str:
    return to_hex(tuple((1 - share) * np.array(to_rgb(one)) + share * np.array(to_rgb(other))))


def _gap(colour: str, others: tuple[str, ...]) -> float:
    """Return how unlike a colour is to the nearest of some others."""
    return min(float(np.abs(np.subtract(to_rgb(colour), to_rgb(x))).sum()) for x in others)


def _lightness(colour: Any) -> float:
    return float(np.dot(to_rgb(colour), (0.3, 0.59, 0.11)))
