"""Simulating a hangman strategy over a list."""

import math

import pandas as pd

from analysis import hangman
from analysis.hangman.playing.session import MOST_LIVES
from analysis.hangman.playing.spelling import folded, game_language, rule_on_accents
from analysis.hangman.rules import LIVES
from analysis.plumbing.errors import InputError
from analysis.widgets.kit import markup
from analysis.widgets.kit.controls import controls, dropdown
from analysis.widgets.kit.markup import Html, button, note, tag
from analysis.widgets.kit.panel import Panel
from analysis.widgets.kit.sources import ListPicker
from analysis.words import Language, Words, as_list, fair, shout
from analysis.words.spelling import counted

_STRATEGIES = {
    "alphabetical": "A, B, C and so on, whatever the board shows.",
    "frequency": "One fixed order, with the letters that most words have first.",
    "crib": "A one-page table of letters that a person could learn.",
    "ngram": "Knows no words, only which letters go together. It learns from nine tenths of the "
    "list and plays the rest.",
    "greedy": "The letter that the most remaining words have.",
    "search": "Looks ahead, trying seven letters at each step, to win the most words.",
    "optimal": "The same with every letter, which is proven best and can take minutes.",
}


class HangmanExplorer(Panel):
    """A widget that plays a hangman strategy on every word of a list.

    `words` is a table or the name of a bundled list. `.results` is what `hangman.simulate`
    returned.
    """

    def __init__(self, words: str | Words = "de-nouns") -> None:
        super().__init__("Hangman simulations")
        self.source = ListPicker(self, words)
        self.strategy = dropdown("Strategy", hangman.STRATEGIES, "greedy")
        self.lives = dropdown("Lives", range(1, MOST_LIVES + 1), LIVES, 70)
        self.shortest = dropdown("From length", range(1, 31), 1, 90)
        self.longest = dropdown("To length", [*range(1, 31), "any"], "any", 90)
        self.chart = self.pane()
        self.earlier = self.pane()
        self.details = self.pane()
        self.results = pd.DataFrame()
        self._summary = Html()
        settings = self.strategy, self.lives, self.shortest, self.longest
        row = controls(*self.source.parts, *settings, self.pane(button("Run", "run")))
        self.children = [self.heading, row, self.slot, self.chart, self.details, self.earlier]
        self.on(run=lambda _: self._run())
        self.aside(
            save=lambda kind: self.save("hangman.csv", self.results, kind),
        )
        self._forget()
        self.watch(self._forget, self.source.menu, *settings)
        self.keep_as(self.source.identity)

    def _forget(self) -> None:
        """The last run's chart stays below, for comparison with the next."""
        if self._summary:
            self.earlier.show(tag("div.earlier", note("The previous run:"), self._summary))
        self.results = pd.DataFrame()
        self.chart.show(note(_STRATEGIES[self.strategy.value]))
        self.details.show()

    def _run(self) -> None:
        self._forget()
        strategy = self.strategy.value
        lives = self.lives.value
        listed = as_list(self.source.words)
        language = game_language(listed, self.source.language)
        played = known = folded(listed, language)
        if strategy == "ngram":
            played, known = map(as_list, hangman.hold_out(played))
        longest = math.inf if self.longest.value == "any" else self.longest.value
        words = [word for word in played if self.shortest.value <= len(word) <= longest]
        if not words:
            raise InputError("The list has no words of those lengths. Widen the range.")
        # Only these learn from other lengths. The rest need no list but the words played.
        learnt = known if strategy in ("frequency", "crib", "ngram") else None
        span = f"{min(map(len, words))} to {max(map(len, words))} letters"
        if strategy == "ngram":
            span += ", held out"
        title = f"{self.source.menu.label}, {span}, {strategy}, {counted(lives, 'life', 'lives')}"
        self.in_background(
            lambda: hangman.simulate(
                words, strategy=strategy, lives=lives, known=learnt, progress=self.report
            ),
            lambda results: self._show(title, results, language),
            "Playing",
        )

    def _show(self, title: str, results: pd.DataFrame, language: Language) -> None:
        self.results = results
        lengths = hangman.summarise(results).head(30)
        proper = (results["word"].map(len) > 2) | (lengths["length"].max() <= 2)
        played = set(results["word"])
        as_listed = [word for word in as_list(self.source.words) if language.fold(word) in played]
        is_fair = results["word"].isin(folded(fair(as_listed), language))
        hardest = hangman.hardest_words(results[proper & is_fair], 5)
        rows = zip(map(shout, hardest["word"]), hardest["misses"], map(shout, hardest["wrong"]))
        won = results["won"].mean()
        share = f"{won:.2%}" if won == 1 or won < 0.99995 else "over 99.99%"
        win_rates = zip(map(str, lengths["length"]), lengths["win_rate"])
        self._summary = markup.join(
            tag("h4", f"{title}: {share} won"),
            note(
                f"{results['won'].sum():,} of {counted(len(results), 'word')}, "
                f"with {results['misses'].mean():.2f} misses on average."
            ),
            note(rule_on_accents(language)) if language.folds else "",
            markup.bars("Games won, by length (%)", win_rates, height=100, top=100),
        )
        self.chart.show(note(_STRATEGIES[self.strategy.value]), self._summary)
        self.details.show(
            tag("h4", "The hardest words"),
            markup.table(["word", "misses", "wrong letters"], rows),
            note(
                "This table leaves out names, abbreviations, rude words and words of one or two "
                "letters. The figures above and the saved file have every word."
            ),
            tag("p.line", markup.save_buttons()),
        )
