"""The HTML of what the Wordle helper tells: the best guesses, the words left and the hints."""

import pandas as pd

from analysis.widgets.kit import markup
from analysis.widgets.kit.markup import Html, button, chips, icon, note, percent, tag
from analysis.widgets.kit.sources import ListPicker
from analysis.wordle import Session
from analysis.wordle.clues import pipe_code
from analysis.wordle.playing.grid import Grid
from analysis.wordle.playing.hints import Rating
from analysis.wordle.playing.position import Position
from analysis.wordle.solvers.estimate import LOSS
from analysis.words import shout
from analysis.words.spelling import counted

SUGGESTIONS = 6
_FEW = 12
_WORDS_SHOWN = 60
_ALL_WORDS_SHOWN = 20_000


def left(position: Position, *, everything: bool = False) -> Html:
    """The words left. Several boards have a few of theirs under each, until all are asked for."""
    grid = position.grid
    if not grid.open_boards or grid.awaits_colours:
        return Html()
    if grid.boards == 1:
        return _words(position, 0, "", everything)
    if not position.offers("all"):
        return Html()
    if not everything:
        return tag(
            "p.line", button("Show all", "all"), tag("span.note", "the words left on each board")
        )
    return markup.join(_words(position, at, f"Board {at + 1}: ", True) for at in grid.open_boards)


def _words(position: Position, board: int, name: str, everything: bool) -> Html:
    table = position.left[board]
    title = f"{name}{counted(len(table), 'word')} left "
    if not position.offers("all"):
        share = f"{table['likely'].sum():,} of them likely" if len(table) > 1 else ""
        return tag("h4.lead", title, tag("span.note", share))
    likely = table["word"][table["likely"]].tolist()
    rarer = table["word"][~table["likely"]].tolist()
    most = _ALL_WORDS_SHOWN if everything else _WORDS_SHOWN
    tall = ".tall" if everything else ""
    turn = position.grid.played
    rare_title = counted(len(rarer), "rarer word")
    rare = chips(rarer, most, "play", f"faint{tall}", turn)
    if everything or len(likely) <= _FEW:
        rare = markup.join(note(f"{rare_title}:"), rare)
    else:
        rare = tag("details", tag("summary", rare_title), rare)
    return markup.join(
        tag("h4", title, tag("span.note", "likeliest first; click one to enter it")),
        chips(likely, most, "play", tall, turn),
        rare if rarer else "",
        button("Show all", "all") if max(len(likely), len(rarer)) > most and not everything else "",
    )


def extras(session: Session, source: ListPicker) -> Html:
    """What stands below the advice."""
    position = session.position
    known = position.known
    used = len(known.accepted.intersection(map(known.language.fold, session.used)))
    forget = button("Forget the list", "forget_past") if session.past else ""
    past = note(f"{counted(used, 'past answer')} counted as less likely.")
    remarks = tag("div.line", past, forget) if used or session.past else ""
    grid = position.grid
    if grid.boards > 1 or not grid.open_boards or grid.awaits_colours or not position.offers("all"):
        return markup.join(remarks)
    candidates = position.left[0]
    more = (
        tag("summary", "Letter chart, pandas code and CSV"),
        markup.letter_bars(candidates),
        tag("pre", _script(session, source)),
        tag("p.line", markup.save_buttons()) if len(candidates) else "",
    )
    return markup.join(remarks, tag("details", more))


def _script(session: Session, source: ListPicker) -> str:
    """A cell that gives the same candidates."""
    arguments = [repr(session.lexicon.language.code), f"length={session.length}"]
    if source.own is not None:
        arguments.append(f"words={source.code}")
    if not session.fold and session.lexicon.language.folds_are_optional:
        arguments.append("fold=False")
    lines = [markup.IMPORTS, "", f"words = wordle.vocabulary({', '.join(arguments)}).table"]
    if struck := session.position.struck:
        lines.append(f"words = words[~words.word.isin({struck!r})]")
    return "\n".join([*lines, pipe_code(session.history)])


def ending(position: Position, *, journal: bool) -> Html:
    keep = button("Add to journal", "journal") if journal else ""
    more = tag("div.line", button("Review", "review"), keep) if position.grid.boards == 1 else ""
    return markup.join(tag("h4.lead", position.ending), more)


def bring_back(position: Position) -> Html:
    """A button for the struck words that fit, when no other word does."""
    if not position.struck_that_fit:
        return Html()
    words = position.struck_that_fit
    label = f"Bring back {shout(words[0])}" if len(words) == 1 else f"Bring back all {len(words)}"
    if not position.offers("all"):
        words = position.struck
        label = "Bring back the struck words"
    return tag("p.line", button(label, "restore", " ".join(words)))


def last_turn(grid: Grid) -> Html:
    guess = shout(grid.rows[-1][0])
    return markup.join(
        tag("h4.lead", f"That was the last turn. What colours did {guess} get?"),
        note("Click its tiles and then press Enter, or type the colours."),
        tag("p.line", button("Confirm the colours", "confirm")),
    )


def spellings(found: list[str], played: int) -> Html:
    if not found:
        return Html()
    return markup.join(
        tag("h4", "Letter patterns that fit"),
        chips(found, action="play", style="faint", meant_for=played),
        note("These are in no list of ours. One of them may put you in mind of the word."),
    )


def waiting(position: Position) -> Html:
    """What the hint level offers with no search."""
    if position.offers("all"):
        return tag("div.advice", tag("h4", "Best guess"), note("Thinking…"))
    return markup.join(
        _one_letter(position) if position.offers("letter") else "",
        note("Type a guess to see how good it is.") if position.offers("rate") else "",
    )


def _one_letter(position: Position) -> Html:
    hint = position.hint(position.nearest)
    board = f"Board {position.nearest + 1}: " if position.grid.boards > 1 else ""
    if hint is None:
        return tag(
            "p.lead", f"💡 {board}There is nothing left to tell: you have seen every letter."
        )
    where = f"as letter {hint.place}" if hint.place else "in it"
    chance = percent(hint.chance)
    start = "The answer" if chance == "100%" else f"The chance is {chance} that it"
    return tag("p.lead", f"💡 {board}{start} has {shout(hint.letter)} {where}.")


def _suggestion(word: str, played: int) -> Html:
    return tag("button.chip", shout(word), data_action="play", data_value=word, meant_for=played)


def _strike_icon(word: str) -> Html:
    return icon("✕", f"Strike out {shout(word)}", "strike", word)


def best_guess(
    best: pd.DataFrame, grid: Grid, why: str, figures: dict[str, list[Html | str]], remark: str
) -> Html:
    """The first of the `best` words in large type, the others, and their `figures` folded away."""
    first, *others = words = best["word"].tolist()
    turns = tag("span.note", f"{counted(grid.turns - grid.played, 'turn')} left")
    lead = _suggestion(first, grid.played), tag("span", why)
    rest = tag("span.note", "Next:"), (_suggestion(word, grid.played) for word in others)
    names = (tag("span.guess", shout(word)) for word in words)
    rows = zip(names, *figures.values(), map(_strike_icon, words))
    table = markup.table(["", *figures, ""], rows)
    return tag(
        "div.advice",
        tag("h4", "Best guess ", turns),
        tag("div.best", lead),
        tag("div.line", rest) if others else "",
        tag("details", tag("summary", "Compare these guesses"), table, note(remark)),
    )


def advice(table: pd.DataFrame, grid: Grid) -> Html:
    best = table.head(SUGGESTIONS)
    first = best.iloc[0]
    why = f"About {first['turns']:.1f} turns to finish."
    if first["chance"] > 1 - 1e-9:
        why = "No other word is likely."
    elif first["chance"] >= 0.01:
        why += f" It may be the answer ({percent(first['chance'])})."
    figures: dict[str, list[Html | str]] = {
        "cost": [tag("strong", f"{cost:.2f}") for cost in best["turns"] + LOSS * best["risk"]],
        "turns to finish": [f"{turns:.2f}" for turns in best["turns"]],
        "risk of losing": [*map(markup.risk, best["risk"])],
        "is the answer": [*map(percent, best["chance"])],
    }
    remark = "The search is exact." if best["exact"].all() else "The figures are estimates."
    if best["risk"].any():
        remark += f" A safer guess ranks above, as a lost game costs {LOSS:.0f} more turns."
    return best_guess(best, grid, why, figures, remark)


def rating(rated: Rating) -> Html:
    costs = []
    if abs(rated.extra_turns) >= 0.005:
        verb = "costs" if rated.extra_turns > 0 else "saves"
        costs.append(f"{verb} {abs(rated.extra_turns):.2f} turns")
    if abs(rated.extra_risk) >= 0.00005:
        verb = "adds" if rated.extra_risk > 0 else "saves"
        costs.append(f"{verb} a {markup.risk(abs(rated.extra_risk))} risk of losing")
    detail = f": against the best guess, it {' and '.join(costs)}" if costs else ""
    return tag(
        "p", tag("b", f"{shout(rated.guess)} is {rated.verdict}"), f"{detail}.", role="status"
    )
