"""The Wordle helper, through the actions that its page sends."""

import re
import threading

import pytest

import analysis
from analysis import wordle
from analysis.wordle.solvers.advice import advise
from tests.panels import TRAP, helper, page, text, upload

pytestmark = pytest.mark.usefixtures("home")


def test_rows_can_be_typed_clicked_edited_removed_and_undone():
    widget = helper(("SLATE", "--g-g"), ("crane", ""))
    assert widget.history == [("slate", "--G-G"), ("crane", "--G-G")]
    widget.act("colour", "1 1")
    widget.act("colour", "1 1")
    widget.act("edit", "1")
    widget.act("enter", ["brake", ""])
    widget.act("remove", "0")
    assert widget.history == [("brake", "-GG-G")]
    widget.act("enter", ["", "🟩🟩🟩⬛🟩"])
    assert widget.candidates.word.tolist()[:2] == ["brave", "brace"]
    for _ in range(3):
        widget.act("undo")
    assert widget.history == [("slate", "--G-G"), ("crane", "-GG-G")]
    piped = eval(widget.code, {**vars(analysis), "words": widget.known.table})
    assert piped.word.tolist() == widget.candidates.word.tolist()


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (("кот", ""), "3 letters, but 5"),
        (("абажy", ""), "Latin small letter y.*keyboard layout"),
        (("книга", "зж"), "2 colours"),
        (("", "🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛"), "Type its 2 guesses"),
    ],
)
def test_bad_typing_gets_a_message_and_the_rows_stay(typed, message):
    widget = helper(("норка ссссз", ""), typed, language="ru")
    assert re.search(message, text(widget.message))
    assert widget.history == [("норка", "----G")]


def test_clashing_rows_are_named_and_stay():
    widget = helper(("crane", "G----"), ("cloud", "-----"))
    assert "Rows 1 (CRANE) and 2 (CLOUD) clash" in text(widget)
    assert len(widget.history) == 2


def test_share_text_and_the_five_letters_palette():
    widget = helper(
        ("норка, книга", "5 букв 2/6 ⬜⬛⬛⬜🟨 🟨🟨🟨🟨🟨"), language="ru", palette="5bukv"
    )
    assert widget.history == [("норка", "Y--YG"), ("книга", "GGGGG")]
    assert "Solved in 2 turns" in text(widget)


def test_remarks_in_share_text_are_not_guesses():
    widget = helper(("crane", ""), ("", "⬛🟨⬛⬛🟩 so close"), ("horse", ""))
    assert [guess for guess, _ in widget.history] == ["crane", "horse"]
    widget.act("enter", ["", "⬛🟨⬛⬛🟩 close one 🟩🟩🟩🟩🟩 lucky"])
    assert widget.history == [("crane", "-Y--G"), ("horse", "GGGGG")]
    assert helper(("⬛🟨⬛⬛🟩 CRANE", "")).history == [("crane", "-Y--G")]


def test_yo_counts_as_ye_until_told_otherwise():
    widget = helper(("ершик", "-GGGG"), language="ru")
    assert "untick" in text(widget.message)
    widget.fold.value = False
    assert widget.candidates.word.tolist() == ["ёршик"]


def test_the_order_of_advice_is_explained_while_the_game_can_be_lost():
    assert "A safer guess ranks above" in text(helper())
    assert "A safer guess ranks above" not in text(helper(("salsa", "-GGGG")))


def test_words_off_the_original_list_are_shown_and_can_be_struck_out():
    widget = helper(("salsa", "-GGGG"))
    assert re.search("Best guess.*BALSA.*words left.*BALSA.*PALSA", text(widget))
    widget.act("strike", "balsa")
    assert "balsa" not in widget.candidates.word.tolist()
    widget.wait()
    assert "BALSA" not in text(widget.advice)
    widget.act("restore", "balsa")
    assert widget.candidates.word[0] == "balsa"


def test_every_word_that_fits_can_be_shown():
    widget = helper(("fuzzy", "-----"))
    widget.act("all")
    assert widget.left.html.count('data-action="play"') == len(widget.candidates) > 5000


def test_switching_lists_and_lengths_loses_no_rows():
    widget = helper(("crane", "G----"))
    widget.source.menu.value, widget.length.value = "de", 6
    widget.act("enter", ["Straße", "GGGGGG"])
    assert widget.candidates.word.tolist() == ["straße"]
    assert widget.board.html.count('data-action="colour"') == 6
    widget.source.menu.value, widget.length.value = "en", 5
    assert widget.history == [("crane", "G----")]


def test_rows_are_kept_wherever_they_fit_an_upload():
    widget = helper(("crane", "G----"))
    upload(widget, "a.txt", b"cloud\nchips\nbiggest")
    assert widget.candidates.word.tolist() == ["cloud", "chips"]
    upload(widget, "b.txt", b"sixsix")
    assert (widget.length.value, widget.history) == (6, [])
    widget.source.menu.value = "en"
    assert (widget.length.value, widget.history) == (5, [("crane", "G----")])


def test_striking_out_a_played_word_takes_its_row_back_and_can_be_undone():
    widget = helper(("caret", "--YGY"), ("tower", ""))
    widget.act("strike_typed", ["TOWER", ""])
    assert widget.history == [("caret", "--YGY")]
    assert "otter" in widget.candidates.word.tolist()
    for action, rows in ("undo", 2), ("redo", 1):
        widget.act(action)
        assert len(widget.history) == rows


def test_a_struck_word_stays_out_in_either_spelling():
    widget = helper(("тётка", "-GGGG"), language="ru")
    widget.act("strike", "щетка")
    widget.fold.value = False
    assert "щётка" not in widget.candidates.word.tolist()


def test_a_game_ends():
    assert "Solved in 1 turn" in text(widget := helper(("zzxzz", "GGGGG")))
    assert not widget.message.html
    widget = helper(*[(f"{letter}ills", "-GGGG") for letter in "bdfghk"])
    assert "Out of turns" in text(widget)
    assert "Best guess" not in text(widget)


@pytest.mark.parametrize("palette", wordle.PALETTES)
def test_the_example_is_in_the_palette(palette):
    widget = helper(palette=palette)
    widget.act("enter", ["crane", re.search(r"like ([\w-]+)", text(widget))[1]])
    assert widget.history == [("crane", "GY--G")]


@pytest.mark.parametrize("between", ["⏎", " "])
def test_several_pasted_lines(between):
    widget = helper((f"SLATE ⬛⬛🟩⬛🟩{between}CRANE ⬛🟩🟩⬛🟩", ""))
    assert widget.history == list(TRAP[:2])


def test_nothing_above_the_hint_level_shows():
    words, seen = helper(*TRAP).candidates.word.tolist(), {}
    for level in "count", "rate", "letter":
        widget = helper(*TRAP, hints=level)
        widget.act("typed", "fuzzy")
        seen[level] = text(widget)
        assert not [word for word in words if word in page(widget).lower()]
        assert not re.search("<pre|wg-bars|Save", page(widget))
        assert f"{len(words)} words left" in seen[level]
    assert ["FUZZY is" in each for each in seen.values()] == [False, True, True]
    assert ["💡" in each for each in seen.values()] == [False, False, True]


def test_the_helper_takes_past_answers_and_the_journal():
    wordle.Journal().add("frame", "frame", day="2026-01-01")
    widget = helper(*TRAP)
    widget.act("past_piece", (0, content := b"date,word\n2026-01-01,grade\n2026-01-02,crane"))
    widget.act("past_upload", ["past.csv", len(content)])
    assert "3 past answers" in text(widget)
    assert not {"frame", "grade"} & set(widget.candidates.query("likely").word)


@pytest.mark.lengthy
def test_one_search_is_live_however_often_the_settings_change(monkeypatch):
    widget, live, most = helper(), set(), []

    def search(*_, **options):
        live.add(threading.current_thread())
        try:
            most.append(len(live))
            return advise(*_, **options)
        finally:
            live.remove(threading.current_thread())

    monkeypatch.setattr("analysis.wordle.playing.position.advise", search)
    for length in 4, 6, 7, 8, 6, 4:
        widget.length.value = length
    assert "turns to finish" in text(widget)
    assert max(most) == 1


@pytest.mark.parametrize("setting", ["hard", "familiar"])
def test_the_helpers_advice_follows_its_boxes(setting):
    widget = helper(*TRAP[:2])
    box = getattr(widget, setting)
    box.value = not box.value
    widget.wait()
    best = wordle.suggest(TRAP[:2], **{setting: box.value}).word.tolist()[:6]
    assert re.findall('"play" data-value="(\\w+)"', widget.advice.html) == best


def test_one_letter_says_what_is_true():
    certain = helper(("crane", "-YY-Y"), ("after", "Y-GGG"), hints="letter")
    assert "The answer has A as letter 2" in text(certain)
    known = helper(("after", "--GGG"), ("other", "GG-GG"), hints="letter")
    assert "nothing left to tell" in text(known)


def test_the_best_guesses_are_in_the_order_of_a_column():
    (widget := helper()).wait()
    costs = re.findall(r"<strong>([\d.]+)</strong>", widget.advice.html)
    assert costs == sorted(costs) != []
    assert len(set(re.findall(r">0\.\d\d%<", widget.advice.html))) > 1


def test_several_boards_can_show_all_their_words():
    widget = helper(("slant", "---G- --Y--"), boards=2)
    widget.act("all")
    assert widget.left.html.count('"play"') == sum(map(len, widget.session.position.left))


def in_sight(widget):
    """Give the text that is neither folded away nor an action that does not apply."""
    if widget.layout.display == "none":
        return ""
    if hasattr(widget, "children"):
        return " ".join(map(in_sight, widget.children))
    shown = getattr(widget, "html", None) or getattr(widget, "description", "")
    shown = re.sub("</summary>.*?</details>|<button[^>]*aria-disabled.*?</button>", " ", shown)
    return re.sub("<[^>]*>", " ", shown)


def test_a_new_helper_shows_no_setting_but_the_language_until_it_is_asked():
    (widget := helper()).wait()
    folded = "Length", "Boards", "Hints", "Hard mode", "Upload past answers"
    assert re.search("Words.*screenshot.*Best guess.*words left", in_sight(widget))
    assert not re.search("|".join([*folded, "Undo", "Redo", "New game", "cost"]), in_sight(widget))
    widget.act("settings")
    assert all(name in in_sight(widget) for name in folded)


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"length": 6}, "6 letters"),
        ({"boards": 2}, "Dordle"),
        ({"palette": "contrast"}, "High contrast"),
        ({"hints": "count"}, "Hints: Words left"),
        ({"hard": True}, "Hard mode"),
        ({"familiar": False}, "Unfamiliar words"),
        ({"past": ["crane"]}, "1 past answer given"),
    ],
)
def test_a_setting_that_is_not_the_default_stays_in_sight(options, named):
    widget = helper(**options)
    assert named in in_sight(widget)
    widget.close()


@pytest.mark.parametrize("typed", ["slant, favor⏎{}⏎", "⏎{}⏎ slant favor", "slant⏎{}⏎favor"])
def test_the_guesses_of_a_share_text_are_typed_in_the_same_box(typed):
    widget = helper([typed.format("Wordle 1,234 2/6⏎⏎⬛⬛🟨⬛⬛⏎🟩🟩🟩🟩🟩⏎super happy")])
    assert widget.history == [("slant", "--Y--"), ("favor", "GGGGG")]


def test_a_struck_word_is_not_named_as_the_answer_above_the_hint_level():
    widget = helper(hints="count")
    for word in "fuzzy", "otter":
        widget.act("strike", word)
    widget.act("enter", ["other gg-gg"])
    assert "was struck out" in text(widget.message)
    assert "OTTER" not in text(widget.message) + text(widget.advice)


@pytest.mark.parametrize("typo", ["stor", "stor;", "stor e"])
def test_the_colours_of_a_refused_guess_do_not_go_to_the_row_before(typo):
    widget = helper(["crane -y--g"], [typo], ["--yyg"], hints="count")
    assert widget.history == [("crane", "-Y--G")]
    assert re.search("STOR;? was not entered", text(widget.message))
    for colours in "--yy", "--yyg":
        widget.act("enter", [colours])
    assert widget.history == [("crane", "--YYG")]
