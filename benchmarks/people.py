"""The model of a person, against the results that real people posted."""

from dataclasses import replace
from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd

from analysis import LANGUAGES, load_words, plots, wordle
from analysis.wordle.solvers.people import Crowd, Habits
from benchmarks.timing import Options, row, seconds
from tools.harness.players import CHOSEN_ON, real_days

CHART = Path(__file__).parents[1] / "docs/people.png"


def ideas() -> dict[str, Habits]:
    """Each adds to those before it, with the constants of the whole model."""
    whole = Habits()
    steps = {
        "common words first": ["common"],
        "slow to repeat a letter": ["repeat"],
        "usual letters and spellings": ["letter", "spelling"],
        "sometimes stuck": ["blank"],
        "no plurals": ["plural"],
        "losses are posted less": ["posted"],
    }
    habits = Habits(common=1, repeat=1, letter=1, spelling=1, plural=1, blank=0, posted=1)
    found = {"any word that fits": habits}
    for name, fields in steps.items():
        habits = replace(habits, **{field: getattr(whole, field) for field in fields})
        found[name] = habits
    return found


def people(options: Options) -> None:
    days = real_days(options.data / "players-en-turns.csv")
    answers = load_words("wordle-answers")
    first = seconds(lambda: wordle.difficulty(["crane"]))
    every = seconds(lambda: wordle.difficulty(answers))
    row("difficulty of all 2,315 answers", every, "target", 60, first)
    row("difficulty of one word", every / len(answers), "target", 0.05)
    tree = wordle.solve_optimal(answers, load_words("wordle-guesses"), first="tarse")
    models = {
        "a constant": pd.Series(days["turns"][:CHOSEN_ON].mean(), days.index),
        "the optimal tree": days["word"].map(tree.turns().set_index("word")["turns"]),
    }
    for name, habits in ideas().items():
        crowd = Crowd(LANGUAGES["en"], 5, habits)
        models[name] = pd.Series([crowd.outlook(word)[0] for word in days["word"]])
    print("\n| model | r, chosen on | error | r, held out | error |")
    for name, turns in models.items():
        parts = slice(None, CHOSEN_ON), slice(CHOSEN_ON, None)
        cells = (_agreement(turns.iloc[part], days["turns"].iloc[part]) for part in parts)
        print(f"| {name} | {' | '.join(cells)} |")
    model = wordle.difficulty(days["word"])
    held = days.index >= CHOSEN_ON
    print("fails, held out:", _agreement(model["fails"][held], days["fails"][held]))
    print("fails, all days:", _agreement(model["fails"], days["fails"]))
    _chart(days, model["turns"])


def _agreement(model: "pd.Series[float]", real: "pd.Series[float]") -> str:
    r = f"{model.corr(real):.2f}" if model.nunique() > 1 else "–"
    return f"{r} | {(model - real).abs().mean():.3f}"


def _chart(days: pd.DataFrame, model: "pd.Series[float]") -> None:
    held = days.index >= CHOSEN_ON
    error = (model - days["turns"]).abs()[held].mean()
    ax = plots.style.axes(
        None,
        f"On days that it never saw, the model is off by {error:.2f} turns",
        x="the model's turns",
        y="people's turns",
        size=(plots.style.WIDTH, 4.4),
        source=f"{len(days)} days of results posted on Twitter, collected by Robert Lesser",
    )
    ax.axline((4, 4), slope=1, color=plots.style.RULE, zorder=0)
    dots = [
        ax.scatter(model[part], days["turns"][part], 14, colour)
        for part, colour in ((~held, "#b8bec4"), (held, plots.style.SERIES[1]))
    ]
    for at in (days["turns"] - model).nlargest(1).index.union(days["turns"].nsmallest(1).index):
        plots.point_at(ax, model[at], days["turns"][at], days["word"][at].upper(), (18, -4))
    plots.style.legend(ax, dots, ["chose the constants", "held out"])
    plt.savefig(CHART, dpi=160)
