"""Compute the long results that `data/results` lacks. Stop it at any time, and it resumes.

With `--afresh` it deletes them all first. Name kinds to do only those.
"""

import argparse
import json
import time
from collections.abc import Callable, Iterator
from typing import Any

import pandas as pd
from tqdm import tqdm

from analysis import hangman, load_words, make_wordles, results, wordle
from analysis.plumbing import folders
from analysis.plumbing.progress import Report
from analysis.site.export import difficulty_conditions

Given = dict[str, Any]
_SAVE_EVERY_SECONDS = 10


def wordle_lists(language: str) -> Given:
    """The original game's lists for English. Elsewhere, the likely and all dictionary forms."""
    if language == "en":
        return {"answers": load_words("wordle-answers"), "guesses": load_words("wordle-guesses")}
    words = wordle.vocabulary(language).table.query("probe")
    return {"answers": words.query("likely"), "guesses": words}


def jobs() -> Iterator[tuple[str, str, Given]]:
    for language, hard, n in (
        ("en", False, 100),
        ("en", True, 5),
        ("ru", False, 10),
        ("de", False, 10),
    ):
        label = f"{language}{', hard mode' * hard}"
        yield "openers", label, {**wordle_lists(language), "hard": hard, "n": n}
    table = wordle.vocabulary().table
    weights = table.query("likely").set_index("word")["weight"].to_dict()
    yield "advice", "en", {"weights": weights, "guesses": table.query("familiar")}
    yield "difficulty", "en", difficulty_conditions()
    nouns = load_words("de-nouns")
    for length in range(1, 10):  # Greedy wins every longer word.
        yield "duel", f"{length} letters", {"words": make_wordles(nouns, length), "lives": 6}
    for length in range(2, 13):
        yield "fair-lives", f"{length} letters", {"words": make_wordles(nouns, length)}


def openers(given: Given, report: Report) -> object:
    unfinished = results.path_of("openers", given).with_suffix(".unfinished")
    done = json.loads(unfinished.read_bytes()) if unfinished.exists() else {}
    saved = time.monotonic()

    def save_and_report(*_: int) -> None:
        nonlocal saved
        if time.monotonic() - saved > _SAVE_EVERY_SECONDS:
            folders.replace_file(unfinished, json.dumps(done.copy()).encode())
            saved = time.monotonic()
        report(len(done), len(given["guesses"]))

    best = wordle.rank_openers(**given, done=done, progress=save_and_report)
    lists = given["answers"], given["guesses"]
    tree = wordle.solve_optimal(*lists, first=best["word"][0], hard=given["hard"], progress=False)
    unfinished.unlink(missing_ok=True)
    return {"best": best.to_dict("list"), "tree": tree.to_json()}


def advice(given: Given, report: Report) -> object:
    """The helper's mean, and the best strategy from each opener that it rates highest."""
    weights = pd.Series(given["weights"])
    answers, trees = weights.index.tolist(), []
    for at, first in enumerate(firsts := wordle.suggest(n=10)["word"]):
        report(at, len(firsts))
        trees.append(
            wordle.solve_optimal(
                answers, given["guesses"], first=first, weights=given["weights"], progress=False
            )
        )
    turns = wordle.follow_advice(answers, progress=report).set_index("word")["turns"]
    return {
        "advice": turns @ weights / weights.sum(),
        "optimal": {tree.guess: tree.mean for tree in trees},
        "tree": min(trees, key=lambda tree: tree.mean).to_json(),
    }


def difficulty(given: Given, report: Report) -> object:
    """Each word's turns and chance of failing, in alphabetical order."""
    table = wordle.difficulty(sorted(given["words"]), progress=report)
    return table[["turns", "fails"]].round(2).to_dict("list")


def duel(given: Given, report: Report) -> object:
    found = hangman.equilibrium(**given, gap=0.015, rounds=300, progress=report)
    return {"low": found.low, "high": found.high, "chooser": found.chooser.to_dict("list")}


def fair_lives(given: Given, report: Report) -> object:
    """Rough bounds at each number of lives, until the guesser is the likelier to win."""
    rows: list[dict[str, float]] = []
    while not rows or rows[-1]["low"] + rows[-1]["high"] < 1:
        found = hangman.equilibrium(**given, lives=len(rows) + 1, gap=0.06, progress=report)
        rows.append({"lives": len(rows) + 1, "low": found.low, "high": found.high})
    return rows


KINDS: dict[str, Callable[[Given, Report], object]] = {
    "openers": openers,
    "advice": advice,
    "difficulty": difficulty,
    "duel": duel,
    "fair-lives": fair_lives,
}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", help=", ".join(KINDS))
    parser.add_argument("--afresh", action="store_true")
    options = parser.parse_args(arguments)
    if unknown := set(options.kinds) - set(KINDS):
        parser.error(f"there is no kind {min(unknown)!r}; choose from {', '.join(KINDS)}")
    every = [(*job, results.path_of(job[0], job[2])) for job in jobs()]
    kinds, current = options.kinds or KINDS, {path for *_, path in every}
    for kind in kinds:
        for path in results.FOLDER.glob(f"{kind}-*"):
            if options.afresh or (path.suffix == ".gz" and path not in current):
                path.unlink()
    for kind, label, given, path in every:
        if kind in kinds and not path.exists():
            start = time.monotonic()
            with tqdm(desc=f"{kind}, {label}", leave=False, disable=None) as bar:

                def report(done: int, total: int, bar: Any = bar) -> None:
                    bar.total = total
                    bar.update(done - bar.n)

                results.store(kind, given, KINDS[kind](given, report))
            print(f"{kind}, {label}: {time.monotonic() - start:.0f} s", flush=True)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        raise SystemExit("Stopped. Run it again, without --afresh, to go on.") from None
