"""The helper's uploads of guesses and of possible answers."""

import pytest

from analysis import widgets
from analysis.widgets.kit import keeping
from tests.panels import shown, text, upload

pytestmark = pytest.mark.usefixtures("home")

GUESSES = b"cloud\nchips\nbrave\ngrade\nfuzzy"
ANSWERS = b"brave\ngrade"


def new_helper(**options):
    return widgets.WordleHelper(hints="count", **options)  # The search is slow on a new list.


def upload_answers(helper, content=ANSWERS):
    upload(helper, "answers.txt", content, "answers_")


def likely(helper):
    return sorted(helper.candidates.query("likely").word)


def test_answers_count_if_they_come_before_the_guesses():
    helper = new_helper()
    upload_answers(helper)
    upload(helper, "guesses.txt", GUESSES)
    assert (likely(helper), len(helper.candidates)) == (["brave", "grade"], 5)
    assert helper.source.menu.label == "guesses.txt + answers.txt"


def test_a_second_file_of_answers_leaves_nothing_of_the_first():
    helper = new_helper(words=GUESSES.decode().split())
    upload_answers(helper, b"otter")
    upload_answers(helper)
    assert (likely(helper), len(helper.candidates)) == (["brave", "grade"], 5)


def test_answers_of_another_length_say_so_and_their_length_ends_with_them():
    helper = new_helper(history=[("fuzzy", "-----")])
    upload_answers(helper, b"planet\nstream")
    assert (helper.length.value, likely(helper)) == (6, ["planet", "stream"])
    assert "now have 6 letters" in text(helper.message)
    helper.source.menu.value = "en"
    assert helper.history == [("fuzzy", "-----")]
    assert "now have 5 letters" in text(helper.message)


def test_answers_in_another_script_get_their_own_languages_guesses():
    helper = new_helper()
    upload_answers(helper, "кошка\nполка".encode())
    assert helper.source.menu.label == "Russian + answers.txt"
    assert likely(helper) == ["кошка", "полка"]


def test_answers_do_not_follow_the_player_to_another_language():
    helper = new_helper()
    upload_answers(helper)
    helper.source.menu.value = "de"
    upload(helper, "other.txt", b"blume\nkatze")
    assert sorted(helper.candidates.word) == ["blume", "katze"]


def test_the_line_about_answers_is_there_whenever_they_are_used():
    helper = new_helper()
    upload_answers(helper)
    entry = helper.source.menu.value
    for choice, is_used in ("en", False), (entry, True):
        helper.source.menu.value = choice
        assert ("Answers from answers.txt" in text(helper)) == is_used


def test_after_a_rerun_each_file_is_asked_for_until_it_comes():
    upload(helper := shown(new_helper), "guesses.txt", GUESSES)
    upload_answers(helper)
    shown(new_helper).act("enter", ["fuzzy"])
    helper = shown(new_helper)
    helper.act("enter", ["vivid"])
    assert "Upload the word list guesses.txt and the possible answers in answers" in text(helper)
    upload(helper, "guesses.txt", GUESSES)
    assert "Upload the possible answers in answers.txt again" in text(helper)
    assert "Answers from" not in text(helper)
    upload_answers(helper)
    assert ("Answers from" in text(helper), "again" in text(helper)) == (True, False)


def test_the_player_can_go_on_without_the_files():
    upload_answers(shown(new_helper))
    shown(new_helper).act("without_files")
    assert "again" not in text(shown(new_helper))


def test_the_cells_list_is_kept_while_its_answers_are_asked_for():
    def make():
        return new_helper(words=GUESSES.decode().split())

    upload_answers(shown(make), b"otter")
    helper = shown(make)
    assert len(helper.candidates) == 5
    assert "Upload the possible answers in answers.txt again" in text(helper)


def test_an_older_save_that_does_not_name_its_list_asks_for_one():
    upload(shown(new_helper), "guesses.txt", GUESSES)
    newer = "guesses", "unfolded"
    with keeping.FILE.editing() as kept:
        ((key, entry),) = kept.items()
        kept[key] = entry | {"state": {x: y for x, y in entry["state"].items() if x not in newer}}
    assert "Upload the word list of your own again" in text(shown(new_helper))


def test_a_corrected_list_keeps_its_answers_and_another_list_says_that_it_does_not():
    upload(helper := new_helper(), "guesses.txt", GUESSES)
    upload_answers(helper)
    upload(helper, "guesses.txt", GUESSES + b"\notter")
    assert (likely(helper), len(helper.candidates)) == (["brave", "grade"], 6)
    labels = [label for label, _ in helper.source.menu.options]
    assert len(labels) == len(set(labels))
    upload(helper, "other.txt", GUESSES)
    assert "answers.txt are not used" in text(helper.message)


def test_cancel_closes_the_question_about_an_unclear_list():
    helper = widgets.WordleHelper()
    upload(helper, "unclear.csv", b"cloud,1,234\nchips,2,345")
    assert helper.source.upload.preview.layout.display is None
    helper.act("cancel")
    assert helper.source.upload.preview.layout.display == "none"
