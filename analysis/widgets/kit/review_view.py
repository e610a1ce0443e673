"""The review of a game, as the helper, the practice game and the review widget show it."""

import math
from collections.abc import Mapping
from typing import Any

from analysis.widgets.kit import markup
from analysis.widgets.kit.markup import Html, chips, note, tag
from analysis.widgets.kit.pane import Pane
from analysis.widgets.kit.panel import Panel
from analysis.wordle.playing.review import Played
from analysis.wordle.rules import is_solved
from analysis.words import shout
from analysis.words.spelling import counted

_HEADINGS = "extra turns", "extra risk", "best guess", "words left", "luck"
_WORDS_SHOWN = 200
_TILE_PIXELS = 24
_LETTER_PIXELS = 10


def show_review(panel: Panel, game: Played, pane: Pane) -> None:
    panel.in_background(lambda: review(game), pane.show, "Reviewing")


def review(game: Played) -> Html:
    turns = game.turns
    corner = tag("span", style=f"width:{_TILE_PIXELS * game.known.length - 2}px")
    return tag(
        "div.review",
        tag("h4.lead", _summary(turns["extra_turns"].sum(), turns["extra_risk"].max())),
        tag("p", _result(game), _beside_people(game)),
        tag("div.turn.heads", corner, (tag("span", heading) for heading in _HEADINGS)),
        (_turn(game, turn) for turn in turns.to_dict("records")),
        note(
            "Turns and the risk of losing are against the best guess, whatever the colours. "
            "Luck is that of your own guess, and 50 is average. "
            "Click a row for the words that it left."
        ),
        style=f"--best:{_LETTER_PIXELS * game.known.length}px",
    )


def _summary(turns: float, worst_risk: float) -> str:
    text = f"You gave away {turns:.2f} turns" if turns >= 0.005 else "You gave away no turns"
    if worst_risk >= 0.005:
        text += f". Your boldest guess added {worst_risk:.0%} to the risk of losing"
    return f"{text}."


def _result(game: Played) -> str:
    guesses = len(game.rows)
    word = f" on {shout(game.secret)}" if game.secret else ""
    if game.outcome == "won":
        return f"You took {counted(guesses, 'turn')}{word}."
    if game.outcome == "unfinished":
        return f"This game is unfinished: it stops after {guesses} of its {game.allowed} turns."
    if is_solved(game.rows[-1][1]):
        return f"You lost{word}: you found it in {guesses} guesses, and {game.allowed} are allowed."
    return f"You lost{word}."


def _beside_people(game: Played) -> str:
    turns, fails = game.people
    if math.isnan(turns):
        return ""
    checked = game.known.language.code == "en" and game.known.length == 5
    caveat = "" if checked else ", by a model that is checked only on English five-letter words"
    return f" People would take about {turns:.1f}, and {markup.percent(fails)} would fail{caveat}."


def _turn(game: Played, turn: Mapping[Any, Any]) -> Html:
    extra = turn["extra_turns"]
    bar = tag("i.given", style=f"width:{min(30, 30 * extra):.0f}px") if extra >= 0.02 else ""
    cost = f"{extra:+.2f}".replace("-", "−") if abs(extra) >= 0.005 else "–"
    solved = is_solved(turn["colours"])
    cells = (
        markup.small_row(turn["guess"], turn["colours"]),
        tag("span.cost", bar, tag("b", cost)),
        tag("span", markup.risk(turn["extra_risk"], "+")),
        tag("span", "✓" if turn["best"] == turn["guess"] else shout(turn["best"])),
        tag("span", "–" if solved else tag("u", f"{turn['after']:,}")),
        tag("span", f"{turn['luck']:.0f}"),
    )
    if solved:
        return tag("div.turn", cells)
    left = chips(game.words_after(turn["turn"]), _WORDS_SHOWN)
    return tag("details", tag("summary.turn", cells), left)
