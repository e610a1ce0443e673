"""The colours and sizes of a chart: ours, except where the user has set a matplotlib style."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from typing import Any

import numpy as np
from matplotlib import rcParams, rcParamsDefault
from matplotlib.colors import Colormap, LinearSegmentedColormap, to_hex, to_rgb

_GREEN = "#3f7d3a"
_TILES = {"G": (_GREEN, "white"), "Y": ("#d9b640", "black"), "-": ("#e1e4e8", "#59636e")}
_GREY_TILES = {"G": ("#333333", "white"), "Y": ("#a8a8a8", "black"), "-": ("#e3e3e3", "#555555")}
_DARK = "#1f2328"
_PURPLE = "#3d0f5e"
"""A mark differs from its neighbours in lightness, which every reader and every printer keeps."""
_VIOLET = "#a866ff"
"""The mark on dark paper, where a style's own colours are pale."""
_SERIES = (_GREEN, "#0072b2", "#e69f00", "#cc79a7", "#56b4e9", _PURPLE, "#6b1d00", "#919191")
"""The four after our green are from the colour-blind-safe set of Okabe and Ito."""
_GREYS = 0.48, 0.27, 0.72, 0.38, 0.6, 1, 0.22, 0.36
"""How much ink each series has where a style has no colours. Full ink is left for the marks."""
_HATCHES = "////", "\\\\\\\\", "....", "xxxx", "----", "||||", "++++"
_ALIKE = 0.15
"""Two colours that are closer than this in lightness may look the same to some readers."""
_SHADES = LinearSegmentedColormap.from_list("shades", ["#f8faf7", "#8fc189", "#1d4d1a"])
_COLOUR_SETTINGS = "axes.prop_cycle", "text.color", "axes.facecolor"
_LEGIBLE = 0.48
"""Type can be read where its lightness differs by this much from that of the paper."""


@dataclass(frozen=True)
class Look:
    ink: str = _DARK
    muted: str = "#59636e"
    rule: str = "#e1e4e8"
    paper: str = "white"
    series: tuple[str, ...] = _SERIES
    """The last is always a grey."""
    marked: str = _PURPLE
    shades: Colormap = field(default_factory=lambda: _SHADES)
    is_grey: bool = False
    width: float = 5.6
    """In inches. On a screen 390 px wide, a point is then 0.9 px."""
    type: float = 10
    """The usual size of type, in points."""
    small: float = 9.5
    """The smallest."""

    @property
    def scale(self) -> float:
        """How large to draw tiles and strokes, which must suit both the type and the width."""
        return min(self.type / Look.type, self.width / Look.width)

    @property
    def faint(self) -> str:
        """A colour for what is only scenery, a little stronger than a grid line."""
        return _blend(self.paper, self.ink, 0.24)

    def tile(self, colour: str) -> tuple[str, str]:
        """Return the colours of a Wordle tile and of its letter, for "G", "Y" or "-".

        The tiles are dark, mid and pale, so that they can be told apart without colour.
        """
        return (_GREY_TILES if self.is_grey else _TILES)[colour]

    def ink_on(self, shade: float) -> str:
        """Return a colour of type that can be read on this shade, from 0 to 1."""
        if self.shades is _SHADES:
            return "white" if shade > 0.68 else self.ink
        return self.ink_over(self.shades(float(shade)))

    def ink_over(self, colour: Any) -> str:
        """Return a colour of type that can be read on a patch of this colour."""
        return "white" if _lightness(colour) < 0.5 else "black"

    def ink_for(self, colour: Any) -> str:
        """Return the colour of the type that names a series: its own, deepened if it is faint."""
        if self.is_grey:
            return self.ink
        deeper = (_blend(colour, self.ink, share / 10) for share in range(10))
        return next((each for each in deeper if _gap(each, self.paper) >= _LEGIBLE), self.ink)


def fills(colours: Sequence[str]) -> list[dict[str, Any]]:
    """Return how to fill each series of bars. One that could pass for an earlier is hatched."""
    hatches = iter(_HATCHES)
    found = []
    for at, colour in enumerate(colours):
        is_alike = any(_gap(colour, earlier) < _ALIKE for earlier in colours[:at])
        hatch = next(hatches) if is_alike else None
        found.append({"color": colour, "hatch": hatch, "edgecolor": look().paper, "linewidth": 0})
    return found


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
        series = tuple(_without_hue(_blend(paper, ink, share)) for share in _GREYS)
        marked = ink
        darkest = _blend(paper, ink, 0.75)
    else:
        grey = _without_hue(_blend(paper, ink, 0.5))
        series = (*islice(cycle(colours), len(_SERIES) - 1), grey)
        marked = "#000000" if _lightness(paper) > 0.5 else _VIOLET
        darkest = series[0]
    shades = LinearSegmentedColormap.from_list("shades", [paper, darkest])
    muted = _blend(paper, ink, 0.75)
    rule = _blend(paper, ink, 0.12)
    return Look(ink, muted, rule, paper, series, marked, shades, is_grey)


def _blend(one: Any, other: str, share: float) -> str:
    return to_hex(tuple((1 - share) * np.array(to_rgb(one)) + share * np.array(to_rgb(other))))


def _without_hue(colour: str) -> str:
    return to_hex(str(_lightness(colour)))


def _gap(one: str, other: str) -> float:
    return abs(_lightness(one) - _lightness(other))


def _lightness(colour: Any) -> float:
    """Return the level of the grey that is as bright as a colour, from 0 for black to 1."""
    luminance = np.dot(np.power(to_rgb(colour), 2.2), (0.2126, 0.7152, 0.0722))
    return min(1.0, float(luminance ** (1 / 2.2)))
