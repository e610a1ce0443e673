"""The word generator."""

from functools import lru_cache

from analysis.markov import MAX_ORDER, MarkovChain
from analysis.nonsurdle import invent
from analysis.widgets.controls import ListPicker, controls, dropdown, text_box
from analysis.widgets.markup import button, chips, count, note, tag
from analysis.widgets.panel import Panel
from analysis.words import Words, as_frame, as_list, normalise
from analysis.words.reading import named_words

_TRAINING_WORDS = 20_000
_SHOWN = 60


class WordInventor(Panel):
    """Invent words in a language's style, or in that of your own words. `.invented` lists them."""

    def __init__(self, language: str = "en", *, words: Words | None = None) -> None:
        super().__init__("Invent words")
        self.source = ListPicker(self, language if words is None else words, languages=True)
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
            self.message,
            self.result,
        ]
        self.on(
            more=lambda _: self._next_seed(),
            save=lambda _: self.save("invented.csv", as_frame(self.invented)[["word"]]),
        )
        self._refresh()
        self.watch(self._refresh, self.source.menu, *settings)

    def _train(self, _: str, order: int) -> tuple[MarkovChain, list[str]]:
        """The chain, and the real words that it must not make."""
        if not (language := self.source.language):
            return MarkovChain(self.source.words, order), []
        names = language.words, language.rare_words or language.words
        usual, rare = (named_words(name, language) for name in names)
        return MarkovChain(usual.head(_TRAINING_WORDS), order), as_list(usual) + as_list(rare)

    def _next_seed(self) -> None:
        seed = self.seed.value.strip()
        self.seed.value = str(int(seed) + 1) if seed.isdecimal() and len(seed) < 20 else "1"

    def _refresh(self) -> None:
        chain, real = self._trained(self.source.menu.value, self.order.value)
        length, prefix = self.length.value, normalise(self.prefix.value).strip()
        if self.source.language:
            self.source.language.check(prefix)
        real = [word for word in real if len(word) == length]
        possible = chain.count(length, exclude=real, prefix=prefix)
        self.invented = invent(
            chain, _SHOWN, length=length, seed=self.seed.value.strip(), exclude=real, prefix=prefix
        )
        advice = "" if self.invented else " Try a lower order, another length or other letters."
        self.result.show(
            chips(self.invented),
            note(f"The chain can make {count(possible, 'new word')} like this.{advice}"),
            tag(
                "div.line",
                button("More", "more"),
                button("Save CSV", "save", enabled=bool(self.invented)),
            ),
        )
