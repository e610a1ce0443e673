"""The HTML of the Wordle helper."""

from collections.abc import Sequence

import pandas as pd

from analysis.widgets import markup
from analysis.widgets.markup import Html, button, chips, count, icon, note, tag
from analysis.wordle.rules import TURNS, Row
from analysis.words import shout

_WORDS_SHOWN, _ALL_WORDS_SHOWN = 200, 20_000


def board(history: list[Row], length: int, editing: int | None) -> Html:
    rows = [
        tag(
            "div.row.editing" if at == editing else "div.row",
            tag("span.side", at + 1, " "),
            (markup.tile(*tile, "colour", f"{at} {n}") for n, tile in enumerate(zip(*row))),
            tag(
                "span.side",
                icon("✎", f"Edit row {at + 1}", "edit", at),
                icon("✕", f"Remove row {at + 1}", "remove", at),
            ),
        )
        for at, row in enumerate(history)
    ]
    side = tag("span.side")
    return tag(
        "div.board", rows, tag("div.row", side, markup.draft_tiles(length), side, data_draft="")
    )


def words_left(left: pd.DataFrame, struck: Sequence[str], *, everything: bool = False) -> Html:
    likely, rarer = (left["word"][left["likely"] == flag].tolist() for flag in (True, False))
    hint = tag("span.note", "likeliest first; click one to enter it") if len(left) else ""
    most = _ALL_WORDS_SHOWN if everything else _WORDS_SHOWN
    return markup.join(
        tag("h4", f"{count(len(left), 'word')} left ", hint),
        chips(likely, most, "play"),
        note(f"{count(len(rarer), 'rarer word')}:") if rarer else "",
        chips(rarer, most, "play", "faint"),
        button("Show all", "all") if max(len(likely), len(rarer)) > most and not everything else "",
        note("Struck out; click to bring back:") if struck else "",
        chips(struck, action="restore", style="faint"),
    )


def advice(best: pd.DataFrame, played: int) -> Html:
    def percent(share: float) -> str:
        return "–" if not share else "<1%" if share < 0.01 else f"{share:.0%}"

    rows = (
        (
            tag("button.chip", shout(word), data_action="play", data_value=word),
            f"{turns:.2f}",
            percent(chance),
            percent(risk),
            icon("✕", f"Strike out {shout(word)}", "strike", word),
        )
        for word, turns, risk, chance in zip(
            best["word"], best["turns"], best["risk"], best["chance"]
        )
    )
    how = "exact search" if best["exact"].all() else "estimated"
    return markup.join(
        tag(
            "h4",
            "Best guesses ",
            tag("span.note", f"{how}; {count(max(0, TURNS - played), 'turn')} left"),
        ),
        markup.table(["", "turns to finish", "is the answer", "risk of losing", ""], rows),
        note("A safer guess ranks above a slightly quicker one.") if best["risk"].any() else "",
    )
