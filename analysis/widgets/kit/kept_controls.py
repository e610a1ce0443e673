"""Saving a widget's controls, under names that do not change when their labels are reworded."""

import re
from typing import Any

import ipywidgets

from analysis.widgets.kit.frame import parts_of
from analysis.widgets.kit.keeping import State
from analysis.wordle.colours import TILES

_KINDS = ipywidgets.Dropdown, ipywidgets.Checkbox, ipywidgets.Text, ipywidgets.Textarea
_LONGEST_TEXT = 400
_MESSAGE = re.compile(rf"\w:\s|\d:\d\d|\d/\d|@\w|[{TILES}]")
_FIRST_LABELS = {
    "words": "Words",
    "length": "Length",
    "palette": "Colours",
    "board": "Board",
    "wrong": "Wrong letters",
    "strategy": "Strategy",
    "lives": "Lives",
    "shortest": "From length",
    "longest": "To length",
    "size": "Puzzle size",
    "theme": "Theme word",
    "unique": "Only one solution",
    "letters": "Letters",
    "rows": "Fixed first rows",
    "depth": "Rows to find",
    "keep_letters": "Keep letters",
    "ditch_letters": "Ditch letters",
    "keep_pattern": "Keep pattern",
    "ditch_pattern": "Ditch pattern",
    "top": "Commonest words",
    "part": "Count",
    "every": "Every language",
    "plain": "Spell as its games do",
    "order": "Order",
    "seed": "Seed",
    "prefix": "Starting letters",
    "share": "Share text, or the answer",
    "guesses": "Your guesses",
}
"""Older files keep each control under this label. Never reword one here."""


def controls_of(panel: Any) -> dict[str, Any]:
    """Find the player's own controls, each by the name of the attribute that holds it."""
    names = {id(value): name for name, value in vars(panel).items()}
    names |= {id(box): name for name, box in getattr(panel, "boxes", {}).items()}
    if source := getattr(panel, "source", None):
        names[id(source.menu)] = "words"
    parts = (part for part in parts_of(panel) if isinstance(part, _KINDS))
    own = (part for part in parts if not getattr(part, "fleeting", False))
    return {names.get(id(part), part.description): part for part in own}


def values_of(panel: Any) -> State:
    """Give the controls' values. An uploaded list is not kept, so only its file's name is."""
    values = {name: _to_keep(control.value) for name, control in controls_of(panel).items()}
    if "words" in values and panel.source.own is not None:
        values["words"] = {"upload": panel.source.menu.label}
    return {"values": values}


def _to_keep(value: object) -> object:
    """A message that was pasted into a box by mistake is no part of a game."""
    is_message = isinstance(value, str) and (len(value) > _LONGEST_TEXT or _MESSAGE.search(value))
    return "" if is_message else value


def in_the_first_format(panel: Any, state: State) -> State:
    """Give the panel's present state as older files would have it, by the controls' labels."""
    if "values" not in state:
        return state
    others = {name: value for name, value in state.items() if name != "values"}
    controls = controls_of(panel).items()
    labelled = ((_FIRST_LABELS.get(name), control) for name, control in controls)
    return {"controls": {label: _shown(each) for label, each in labelled if label}, **others}


def read_values(panel: Any, kept: State) -> tuple[list[tuple[Any, object]], str]:
    """Pair each control with its kept value. Also gives the name of a list that is missing."""
    pairs = []
    missing = ""
    for name, control in controls_of(panel).items():
        if "values" in kept:
            value = kept["values"].get(name, control.value)
            label = value["upload"] if isinstance(value, dict) else None
        else:
            value = kept["controls"].get(_FIRST_LABELS.get(name, name), _shown(control))
            label = value
        if not isinstance(control, ipywidgets.Dropdown):
            pairs.append((control, value))
            continue
        options = _options(control)
        if label is not None and label in options:
            pairs.append((control, options[label]))
        elif label is None and value in options.values():
            pairs.append((control, value))
        elif name == "words":
            missing = str(label or value)
    return pairs, missing


def _shown(control: Any) -> object:
    return control.label if isinstance(control, ipywidgets.Dropdown) else control.value


def _options(menu: Any) -> dict[str, object]:
    """Give a menu's values by their labels."""
    pairs = (each if isinstance(each, tuple) else (each, each) for each in menu.options)
    return {str(label): value for label, value in pairs}
