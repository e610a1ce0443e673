"""Every chart, regenerated as files."""

from collections.abc import Iterator
from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.axes import Axes

from analysis import hangman, plots, squares, wordle
from analysis.filters import make_wordles
from analysis.letters import letter_freqs, position_freqs
from analysis.markov import END, START, MarkovChain
from analysis.plots.letters import MAX_LETTERS
from analysis.wordle.rules import MAX_LENGTH
from analysis.words import load_words

Charts = Iterator[tuple[str, Axes]]

_OWN_WORDLES = 3000


def write_figures(folder: Path, words: pd.DataFrame | None = None) -> Iterator[Path]:
    """Save each chart as PNG and SVG, the same bytes each time; with `words`, of that list."""
    folder.mkdir(parents=True, exist_ok=True)
    with plt.style.context(["default", {"svg.hashsalt": "wordgame-lab"}]):
        for name, ax in _bundled_charts() if words is None else _own_charts(words):
            figure = plt.gcf()
            assert figure is ax.figure
            figure.savefig(folder / f"{name}.png", dpi=150)
            figure.savefig(folder / f"{name}.svg", dpi=150, metadata={"Date": None})
            plt.close(figure)
            yield folder / f"{name}.png"


def _bundled_charts() -> Charts:
    answers, guesses = load_words("wordle-answers"), load_words("wordle-guesses")
    russian = make_wordles(load_words("ru")).head(1000)
    nouns = {
        "German": load_words("de-nouns"),
        "English": load_words("en"),
        "Russian": load_words("ru-nouns"),
    }
    yield from _letter_charts("en", answers, "the Wordle answers")
    yield from _letter_charts("ru", russian, "1,000 Russian words")
    yield from _letter_charts("de", make_wordles(nouns["German"]), "five-letter German nouns")
    pairs = {
        "languages": {"English": answers, "Russian": russian},
        "lists": {"answers": answers, "accepted guesses": guesses},
    }
    for name, pair in pairs.items():
        yield (
            f"compare-{name}",
            plots.compare_letters({k: letter_freqs(v) for k, v in pair.items()}),
        )

    game = wordle.review(["adieu", "storm", "grill", "brick"], "brick")
    yield "words-left", plots.words_left(game)
    yield "skill-and-luck", plots.skill_and_luck(game)
    ranked = wordle.rank_guesses(answers, guesses)
    yield "frequency-against-entropy", plots.frequency_against_entropy(ranked, answers)
    rules = {
        by: wordle.simulate(answers, guesses, by=by)
        for by in ("entropy", "expected", "worst", "groups")
    }
    yield "turns-by-rule", plots.turn_bars(rules)
    optimal = {
        "optimal from TARSE": wordle.solve_optimal(answers, guesses, first="tarse").turns(),
        "entropy": rules["entropy"],
    }
    yield "turns-optimal", plots.turn_bars(optimal)

    yield from _hangman_charts(nouns["German"])
    languages = {name: hangman.summarise(hangman.simulate(words)) for name, words in nouns.items()}
    yield "hangman-languages", plots.by_length(languages)
    rivals = {
        "greedy": languages["German"],
        "search": hangman.summarise(hangman.simulate(nouns["German"], strategy="search")),
        "greedy, length untold": hangman.summarise(
            hangman.simulate(nouns["German"], length_known=False)
        ),
    }
    yield "hangman-beyond-greedy", plots.by_length(rivals, longest=12)

    chain = MarkovChain(make_wordles(nouns["English"]), order=1)
    yield "transitions", plots.transition_heatmap(chain.transitions())
    solutions = squares.solve_square("AAACCCCEEEEEEEEIILLMRRRRRRSSSSTTTTUU", load_words("en-large"))
    yield "word-square", plots.word_square(next(solutions))


def _own_charts(words: pd.DataFrame) -> Charts:
    yield from _letter_charts("own", words, "your list")
    yield from _hangman_charts(words)
    letters = sorted(letter_freqs(words)["let"].head(MAX_LETTERS))
    table = MarkovChain(words, order=1).transitions().loc[[START, *letters], [*letters, END]]
    yield "transitions", plots.transition_heatmap(table)
    lengths = words["word"].map(len)
    if len(playable := lengths[lengths <= MAX_LENGTH]):
        length = 5 if (playable == 5).any() else int(playable.mode().iloc[0])
        wordles = make_wordles(words, length).head(_OWN_WORDLES)
        title = f"Turns taken on {len(wordles):,} words of {length} letters"
        yield "turns", plots.turn_bars({"entropy": wordle.simulate(wordles, wordles)}, title=title)
        ranked = wordle.rank_guesses(wordles)
        yield "frequency-against-entropy", plots.frequency_against_entropy(ranked, wordles)


def _letter_charts(prefix: str, words: pd.DataFrame, name: str) -> Charts:
    yield f"{prefix}-letters", plots.letter_bars(letter_freqs(words), title=f"Letters in {name}")
    title = f"Letters by position in {name} (%)"
    yield f"{prefix}-positions", plots.position_heatmap(position_freqs(words), title=title)


def _hangman_charts(words: pd.DataFrame) -> Charts:
    strategies = "greedy", "frequency", "alphabetical"
    results = {name: hangman.simulate(words, strategy=name) for name in strategies}
    summaries = {name: hangman.summarise(table) for name, table in results.items()}
    longest = int(summaries["greedy"]["length"].head(20).max())
    yield "hangman-wins", plots.by_length(summaries, longest=longest)
    yield "hangman-misses", plots.by_length(summaries, "misses", longest=longest)
    if not results["greedy"]["won"].all():
        yield (
            "hangman-lost-letters",
            plots.lost_letter_bars(hangman.lost_letters(results["greedy"])),
        )
    yield "hangman-lives", plots.gallows_row(hangman.dynamic_lives(results["greedy"]).head(12))
