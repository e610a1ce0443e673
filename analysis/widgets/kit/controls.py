"""The controls that widgets share, and their layout."""

from collections.abc import Iterable, Mapping
from typing import Any

import ipywidgets

from analysis.plumbing import checks
from analysis.widgets.kit.panel import Panel
from analysis.wordle.colours import PALETTES


def field(control: Any, width: int) -> Any:
    """With its label above it."""
    control.layout.width, control.layout.max_width = f"{width}px", "100%"
    return control.add_class("wg-field")


def dropdown(
    label: str, options: Iterable[Any] | Mapping[str, Any], value: Any, width: int = 120
) -> Any:
    pairs = list(options.items() if isinstance(options, Mapping) else options)
    return field(ipywidgets.Dropdown(description=label, options=pairs, value=value), width)


def text_box(label: str, value: str = "", placeholder: str = "", width: int = 140) -> Any:
    return field(ipywidgets.Text(value, description=label, placeholder=placeholder), width)


def text_area(label: str, value: str, placeholder: str, width: int) -> Any:
    area = ipywidgets.Textarea(value, description=label, rows=4, placeholder=placeholder)
    return field(area, width)


def checkbox(label: str, value: bool = False) -> Any:
    return ipywidgets.Checkbox(bool(value), description=label, indent=False)


def controls(*children: Any) -> Any:
    return ipywidgets.HBox(children).add_class("wg-controls")


def columns(*stacks: list[Any]) -> Any:
    return ipywidgets.HBox([ipywidgets.VBox(stack) for stack in stacks]).add_class("wg-columns")


def palette_picker(panel: Panel, palette: str) -> Any:
    options = {each.label: name for name, each in PALETTES.items()}
    picker = dropdown("Colours", options, checks.one_of("palette", palette, PALETTES), 120)
    panel.add_class(f"wg-{palette}")
    picker.observe(lambda c: panel.remove_class(f"wg-{c.old}").add_class(f"wg-{c.new}"), "value")
    return picker
