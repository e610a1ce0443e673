"""The word generator."""

from functools import lru_cache

from analysis.markov import MAX_ORDER, MarkovChain
from analysis.nonsurdle import is_clean
from analysis.widgets.kit import markup
from analysis.widgets.kit.controls import controls, dropdown, text_box
from analysis.widgets.kit.markup import button, chips, note, tag
from analysis.widgets.kit.panel import Panel
from analysis.widgets.kit.sources import ListPicker
from analysis.words import Words, as_frame, as_list, normalise
from analysis.words.bundled import bundled_names, list_language
from analysis.words.importing.reading import named_words
from analysis.words.spelling import counted

_TRAINING_WORDS = 20_000
_SHOWN, _SAMPLE = 60, 3000


class WordInventor(Panel):
    """A widget that invents words in the style of a language, or of your own `words`.

    `.invented` lists them.
    """

    def __init__(self, language: str = "en", *, words: Words | None = None) -> None:
        super().__init__("Invent words")
        self.source = ListPicker(self, words, language)
        self.order = dropdown("Order", range(1, MAX_ORDER + 1), 2, 70)
        self.length = dropdown("Length", range(2, 16), 5, 70)
        self.seed = text_box("Seed", "1", width=90)
        self.prefix = text_box("Starting letters", width=120)
        self.result, self.invented = self.pane(), list[str]()
        self._trained = lru_cache(4)(self._train)
        settings = self.order, self.length, self.seed, self.prefix
        self.children = [
            self.heading,
            controls(*self.source.parts, *settings),
            self.slot,
            self.result,
        ]
        self.on(more=lambda _: self._next_seed())
        self.aside(
            save=lambda kind: self.save("invented.csv", as_frame(self.invented)[["word"]], kind),
        )
        self._refresh()
        self.watch(self._refresh, self.source.menu, *settings)
        self.keep_as(self.source.identity)

    def _train(self, _: str, order: int) -> tuple[MarkovChain, list[str]]:
        """The chain, and the real words that it must not make."""
        if not (language := self.source.language):
            return MarkovChain(self.source.words, order), []
        names = {language.words, language.rare_words or language.words}
        names |= {name for name in bundled_names() if list_language(name).code == language.spoken}
        real = {word for name in names for word in as_list(named_words(name, language))}
        real |= set(language.fold("\n".join(real)).split("\n"))
        usual = named_words(language.words, language).head(_TRAINING_WORDS)
        return MarkovChain(usual, order), sorted(real)

    def _next_seed(self) -> None:
        seed = self.seed.value.strip()
        self.seed.value = str(int(seed) + 1) if seed.isdecimal() and len(seed) < 20 else "1"

    def _refresh(self) -> None:
        self.invented = []
        self.result.show()
        chain, real = self._trained(self.source.menu.value, self.order.value)
        length, prefix = self.length.value, normalise(self.prefix.value).strip()
        if self.source.language:
            self.source.language.check(prefix)
        real, seed = [word for word in real if len(word) == length], self.seed.value.strip()
        possible = chain.count(length, exclude=real, prefix=prefix)
        drawn = min(possible, _SAMPLE)
        sample = chain.generate(drawn, length=length, seed=seed, exclude=real, prefix=prefix)
        clean = list(filter(is_clean, sample))
        # Past the sample, the share that is fit to show is an estimate.
        total = (
            round(float(f"{possible * len(clean) / drawn:.2g}")) if possible > drawn else len(clean)
        )
        about, self.invented = "about " * (possible > drawn and total > 0), clean[:_SHOWN]
        advice = "" if clean else " Try a lower order, another length or other letters."
        self.result.show(
            chips(self.invented, style="tall"),
            note(f"The chain can make {about}{counted(total, 'new word')} like this.{advice}"),
            tag(
                "div.line",
                button("More", "more", data_repeats=""),
                markup.save_buttons(bool(clean)),
            ),
        )
