"""The pieces of HTML that widgets share. `tag` escapes every string that is not already `Html`."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from analysis.letters import letter_freqs
from analysis.words import Language, Words, shout, tiles

IMPORTS = "from analysis import *\nfrom analysis import widgets, wordle"
"""What the code that a widget shows needs, to run in a cell by itself."""
MEANINGS = {"G": "right place", "Y": "wrong place", "-": "absent", "?": "colour not given"}


class Html(str):
    """Text that is safe to put in a page as it is."""


def join(*parts: object) -> Html:
    """Strings and iterables of them, end to end."""
    return Html("".join(map(_as_html, parts)))


def _as_html(part: object) -> str:
    if isinstance(part, Iterable) and not isinstance(part, str):
        return join(*part)
    return part if isinstance(part, Html) else escape(str(part))


def tag(name: str, *content: object, **attributes: object) -> Html:
    """`name` is like "div.note". An attribute `data_x` is written data-x, and None is left out.

    A button with `meant_for` counts only while that part of the state stays as it is.

    >>> tag("b.big", "<$>", title='"')
    '<b class="wg-big" title="&quot;">&lt;$&gt;</b>'
    """
    element, *classes = name.split(".")
    if (state := attributes.pop("meant_for", None)) is not None:
        offer = attributes["data_action"], attributes.get("data_value"), state
        attributes["data_offer"] = f"{hash(repr(offer)) & 0xFFFFFFFFFF:x}"
    if "row" in classes:  # Tiles run the way that their letters are read.
        attributes.setdefault("dir", "auto")
    attributes = {"class": " ".join(f"wg-{each}" for each in classes if each) or None, **attributes}
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    closing = "" if element == "input" else f"{join(*content)}</{element}>"
    return Html(f"<{element}{written}>{closing}")


def button(
    label: str, action: str, value: object = None, *, enabled: bool = True, **more: object
) -> Html:
    # Not `disabled`, with which a button would drop the focus.
    more |= {"data_value": value, "aria_disabled": None if enabled else "true"}
    return tag("button.button", label, data_action=action, **more)


def icon(symbol: str, label: str, action: str, value: object, meant_for: object = "") -> Html:
    more = {"data_value": value, "title": label, "aria_label": label, "meant_for": meant_for}
    return tag("button.icon", symbol, data_action=action, **more)


def save_buttons(enabled: bool = True) -> Html:
    """Excel reads a CSV file as one column where the comma is the decimal mark."""
    return join(
        button("Save CSV", "save", enabled=enabled),
        button(".xlsx", "save", "xlsx", enabled=enabled, aria_label="Save as Excel"),
    )


def entry(label: str, placeholder: str, kind: str = "") -> Html:
    plain = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
    return tag(
        "input", data_entry=kind, aria_label=label, placeholder=placeholder, maxlength=2000, **plain
    )


def note(*content: object) -> Html:
    return tag("p.note", *content)


def percent(share: float) -> str:
    if not share:
        return "–"
    if share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 - 1e-9 else f"{share:.0%}"


def risk(share: float, sign: str = "") -> str:
    """With the digits that tell small risks apart."""
    if abs(share) < 0.00005:
        return "–"
    return f"{share:{sign}.{2 if abs(share) < 0.1 else 0}%}".replace("-", "−")


def tile(
    letter: str,
    colour: str | None = None,
    action: str | None = None,
    value: object = None,
    doubt: str | None = None,
) -> Html:
    """A tile of a board. Its `doubt`, if it was read from a picture, is "marked" or "selected"."""
    label = f"{shout(letter)}, {MEANINGS[colour]}{', doubtful' * bool(doubt)}" if colour else None
    more = {"data_action": action, "data_value": value, "title": label, "aria_label": label}
    more["data_doubtful"] = doubt
    if not action:
        return tag("span.tile", shout(letter), data_colour=colour, **more)
    return tag("button.tile", shout(letter), data_colour=colour, data_repeats="", **more)


def small_row(guess: str, colours: str) -> Html:
    return tag("div.row.small", map(tile, guess, colours))


def draft_tiles(length: int) -> Html:
    return join(tile("") for _ in range(length))


def keyboard(language: Language, states: Mapping[str, str], *, enter: bool = True) -> Html:
    """Without `enter`, a key is a whole move, so a double click on it counts once."""
    repeats = "" if enter else None

    def key(letter: str) -> Html:
        colour = states.get(tiles(letter))
        more = {"data_colour": colour, "title": colour and MEANINGS[colour], "tabindex": -1}
        return tag("button.key", shout(letter), data_key=letter, data_repeats=repeats, **more)

    rows = [[key(x) for x in row if language.fold(x) == x] for row in language.keyboard[:7]]
    rows = [row for row in rows if row] or [[]]
    if enter:
        rows[-1].insert(0, tag("button.key.wide", "Enter", data_key="Enter", tabindex=-1))
        rows[-1].append(
            tag(
                "button.key.wide",
                "⌫",
                data_key="Backspace",
                aria_label="Backspace",
                data_repeats="",
                tabindex=-1,
            )
        )
    return tag("div.keyboard", (tag("div.row", row, dir="ltr") for row in rows))


def chips(
    words: Sequence[str],
    most: int = 100,
    action: str | None = None,
    style: str = "",
    meant_for: object = "",
) -> Html:
    """The first words, as buttons if there is an action."""
    name = "button.chip" if action else "span.chip"
    acts = {"data_action": action, "meant_for": meant_for} if action else {}
    shown = (tag(name, shout(word), data_value=action and word, **acts) for word in words[:most])
    more = tag("span.note", f"and {len(words) - most:,} more") if len(words) > most else ""
    return tag(f"div.chips.{style}", shown, more) if len(words) else Html()


def table(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> Html:
    head = tag("tr", (tag("th", heading) for heading in headings))
    return tag("table.table", head, (tag("tr", (tag("td", cell) for cell in row)) for row in rows))


def bars(
    title: str,
    percentages: Iterable[tuple[str, float]],
    height: int = 70,
    top: float | None = None,
) -> Html:
    """A bar chart in HTML, which redraws in a millisecond and follows the theme.

    A bar of the value `top` has the full height. By default that is the largest value.
    """
    values = list(percentages)
    top = top or max((value for _, value in values), default=0) or 1
    columns = (
        tag(
            "div",
            tag("small", figure(value)),
            tag("i", style=f"height:{height * value / top:.0f}px"),
            name,
        )
        for name, value in values
    )
    label = f"{title}: " + ", ".join(f"{name} {figure(value)}" for name, value in values)
    chart = tag("div.bars", columns, role="img", aria_label=label)
    return join(tag("h4", title), chart) if values else Html()


def figure(percentage: float) -> str:
    """Write a percentage briefly. Only all is 100, and only none is 0.

    >>> [figure(x) for x in (100, 99.6, 99.99, 42.4, 0.3, 0.01, 0)]
    ['100', '99.6', '>99', '42', '0.3', '<0.1', '0']
    """
    if 99.5 <= percentage < 100 - 1e-9:
        return f"{percentage:.1f}" if percentage < 99.95 else ">99"
    if 0 < percentage < 0.95:
        return f"{percentage:.1f}" if percentage >= 0.05 else "<0.1"
    return f"{percentage:.0f}"


def letter_bars(words: Words, most: int = 18, height: int = 70) -> Html:
    freqs = letter_freqs(words).head(most)
    return bars("Words with each letter (%)", zip(map(shout, freqs["let"]), freqs["perc"]), height)
