"""After any steps, a person who copies a widget's screen into a fresh one gets the same result."""

import os
import tempfile
from datetime import date

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from analysis import widgets, wordle
from analysis.wordle.playing.journal_file import FILE
from tests.panels import read_picture, shown, text, upload
from tests.screens import after, session_from_screen, settings_on_screen

pytestmark = [pytest.mark.lengthy, pytest.mark.usefixtures("home")]

FILES = {
    "guesses.txt": ["cloud", "brave", "grade", "árbol", "planet", "stream"],
    "answers.txt": ["brave", "otter"],
    "six.txt": ["planet", "fright"],
    "слова.txt": ["щётка", "тётка", "кошка", "полка"],
    "past.txt": ["brave", "щётка"],
}
GUESSES = ["grade", "árbol", "stream", "тётка"]


class InItsOwnHome(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = os.environ["WORDGAME_LAB_HOME"]
        self.folder = tempfile.TemporaryDirectory()
        os.environ["WORDGAME_LAB_HOME"] = self.folder.name
        self.widget = shown(self.make)

    def teardown(self):
        self.widget.close()
        os.environ["WORDGAME_LAB_HOME"] = self.home
        self.folder.cleanup()

    @rule()
    def rerun(self):
        self.widget.close()
        self.widget = shown(self.make)

    @invariant()
    def there_is_no_fault_of_ours(self):
        assert self.widget.error is None


class HelperPlayer(InItsOwnHome):
    """`palette` and `unticked` are what the player has chosen."""

    def __init__(self):
        super().__init__()
        self.palette = "standard"
        self.unticked = set()

    def make(self):
        return widgets.WordleHelper(hints="count")

    @rule(code=st.sampled_from(["en", "ru", "es"]))
    def choose_a_language(self, code):
        self.widget.source.menu.value = code

    @rule(back=st.integers(1, 3))
    def choose_an_earlier_upload(self, back):
        _, value = self.widget.source.menu.options[-back]
        if value.startswith("own"):
            self.widget.source.menu.value = value

    @rule(palette=st.sampled_from(list(wordle.PALETTES)))
    def choose_colours(self, palette):
        self.widget.palette.value = palette
        self.palette = palette

    @precondition(lambda self: self.widget.fold.layout.display != "none")
    @rule()
    def click_the_box_for_accents(self):
        self.widget.fold.value = not self.widget.fold.value
        self.unticked ^= {self.widget.session.lexicon.code}

    @rule(length=st.sampled_from([5, 6]), boards=st.sampled_from([1, 2]))
    def choose_a_shape(self, length, boards):
        self.widget.boards.value = boards
        if length in self.widget.length.options:
            self.widget.length.value = length

    @rule(
        file=st.sampled_from(
            [
                *(("guesses.txt", ""), ("слова.txt", ""), ("past.txt", "past_")),
                *(("answers.txt", "answers_"), ("six.txt", "answers_")),
            ]
        )
    )
    def upload(self, file):
        name, button = file
        upload(self.widget, name, "\n".join(FILES[name]).encode(), button)

    @rule(guess=st.sampled_from(GUESSES), colours=st.sampled_from(["", "02222", "00100"]))
    def type_a_row(self, guess, colours):
        self.widget.act("enter", [f"{guess} {colours}"])

    @rule(guess=st.sampled_from(GUESSES))
    def read_a_screenshot(self, guess):
        read_picture(self.widget, (guess, "--Y--", 0))

    @rule(word=st.sampled_from(["brave", "щетка"]))
    def strike(self, word):
        self.widget.act("strike", word)

    @rule(action=st.sampled_from(["undo", "clear", "forget_past", "without_files"]))
    def press(self, action):
        self.widget.act(action)

    @invariant()
    def the_screen_gives_the_same_candidates(self):
        copied = session_from_screen(self.widget, FILES)
        assert copied.candidates.equals(self.widget.candidates)

    @invariant()
    def the_settings_are_those_that_the_player_chose(self):
        session = self.widget.session
        label = after("Colours: ", settings_on_screen(self.widget)) or "Standard"
        assert label == wordle.PALETTES[self.palette].label
        assert session.palette == self.palette
        assert session.fold == (session.lexicon.code not in self.unticked)


TestHelperPlayer = HelperPlayer.TestCase
TestHelperPlayer.settings = settings(max_examples=12, stateful_step_count=20)


class Reviewer(InItsOwnHome):
    """`language` is what the player has chosen. `added` has every game that the journal took."""

    def __init__(self):
        super().__init__()
        self.language = "en"
        self.added = set()

    def make(self):
        return widgets.WordleReview()

    @rule(code=st.sampled_from(["en", "de"]))
    def choose_a_language(self, code):
        self.widget.source.menu.value = code
        self.language = code

    @rule(word=st.sampled_from(["stern", "super", "süßer"]), is_shared=st.booleans())
    def review(self, word, is_shared):
        self.widget.guesses.value = word
        self.widget.share.value = "Wordle 1/6\n🟩🟩🟩🟩🟩" if is_shared else word
        self.widget.act("review")

    @precondition(lambda self: "Add to journal" in text(self.widget))
    @rule(day=st.sampled_from([20, 21]))
    def set_the_day(self, day):
        self.widget.day.value = date(2026, 1, day)

    @precondition(lambda self: "Add to journal" in text(self.widget))
    @rule(actions=st.lists(st.sampled_from(["journal", "replace_game", "keep_both"]), max_size=3))
    def press(self, actions):
        for action in actions:
            before = self.stored()
            self.widget.act(action)
            shown_game = (
                self.language_on_screen(),
                self.widget.day.value.isoformat(),
                self.widget.guesses.value,
            )
            assert self.stored() - before <= {shown_game}
            self.added |= self.stored()

    def language_on_screen(self):
        return "de" if "counts as German" in text(self.widget) else self.widget.source.menu.value

    def stored(self):
        games = [x for game in FILE.read().values() for x in [game, *game.get("replaced", [])]]
        return {(game["language"], game["day"], *game["guesses"]) for game in games}

    @invariant()
    def the_screen_gives_the_same_review(self):
        widget = self.widget
        assert widget.source.menu.value == self.language
        if "You gave away" in text(widget):
            word = widget.guesses.value
            copied = wordle.review(word, word, language=self.language_on_screen())
            assert copied.equals(widget.turns)

    @invariant()
    def no_game_is_lost(self):
        assert self.stored() == self.added


TestReviewer = Reviewer.TestCase
TestReviewer.settings = settings(max_examples=6, stateful_step_count=12)
