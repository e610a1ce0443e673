import io
import json
import os
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import date
from pathlib import Path

import pandas as pd
import pytest
from filelock import FileLock

from analysis import nonsurdle, widgets, wordle
from analysis.plumbing import saves
from analysis.plumbing.notices import collected
from analysis.wordle.playing.chat.headers import latest_number
from analysis.wordle.playing.journal_file import FILE, record
from analysis.words.writing import write_table
from tests.chat_samples import FAMILY, WIN
from tests.panels import review_and_add, text, upload
from tests.support import ROOT

SHARES = (
    """[09:01] Sam: Wordle 1,234 2/6*

⬛⬛🟩⬛🟩
🟩🟩🟩🟩🟩
Well done!
Wordle 1,235 X/6
"""
    + "⬛🟨⬛⬛⬛\n" * 6
)
VERSION_1 = {
    "en 2026-01-31 --G-G GGGGG slate crane": {
        "day": "2026-01-31",
        "language": "en",
        "title": "",
        "answer": "crane",
        "guesses": ["slate", "crane"],
        "colours": ["--G-G", "GGGGG"],
        "hard": False,
    }
}


def test_an_empty_journal_has_its_columns_and_writes_nothing(journal):
    assert list(journal.games.columns[:4]) == ["day", "language", "answer", "turns"]
    assert not FILE.path.parent.exists()


def test_the_same_game_is_kept_once_in_version_1(journal):
    assert journal.add(["SLATE", "crane"], "Crane", day="2026-01-31")
    assert not wordle.Journal().add("slate crane", "crane", day=date(2026, 1, 31))
    assert json.loads(FILE.path.read_bytes()) == {"version": 1, "games": VERSION_1}
    assert journal.games.values[0, :5].tolist() == [date(2026, 1, 31), "en", "crane", 2, True]


def test_many_shares_are_imported_and_filled_in_later(journal):
    assert (journal.add_shares(SHARES), journal.add_shares(SHARES)) == (2, 0)
    assert journal.games[["day", "turns", "won", "hard"]].values.tolist() == [
        [date(2024, 11, 4), 2, True, True],
        [date(2024, 11, 5), 6, False, False],
    ]
    journal.add("slate crane", "crane", day="2024-11-04")
    assert journal.add_shares(SHARES) == 0
    assert journal.games[["guesses", "hard"]].values.tolist() == [
        ["slate crane", True],
        ["", False],
    ]
    with pytest.raises(ValueError, match=r'Nothing was added\. Line 1: left out "Wordle 9"'):
        journal.add_shares("Wordle 9 1/6\n🟥🟥🟥🟥🟥")
    with pytest.warns(UserWarning, match='Line 3: left out "Wordle 9"'):
        assert journal.add_shares("Wordle 8 1/6\n🟩🟩🟩🟩🟩\nWordle 9 1/6\n🟥🟥🟥🟥🟥") == 1
    journal.undo()
    journal.to_csv(file := io.BytesIO())
    exported = pd.read_csv(io.BytesIO(file.getvalue()))
    assert (exported.turns.tolist(), exported.colours[0]) == ([2, 6], "⬛⬛🟩⬛🟩 🟩🟩🟩🟩🟩")
    journal.remove(0)
    assert journal.games.turns.tolist() == [6]


def test_earlier_answers_feed_past(journal):
    journal.add("актёр", "актер", day="2026-01-01", language="ru")
    journal.add("crane", "crane", day="2026-01-01")
    journal.add("today", "today")
    assert (journal.past(), journal.past("ru")) == (["crane"], ["актер"])


@pytest.mark.parametrize(
    ("guesses", "message"),
    [
        ("", "number of guesses"),
        ("crane slate", "won before"),
        ("cat", "3 letters"),
        ("книга", "English"),
    ],
)
def test_a_game_that_cannot_be_is_refused(journal, guesses, message):
    with pytest.raises(ValueError, match=message):
        journal.add(guesses, "crane")
    assert journal.games.empty


def test_writers_at_once_lose_nothing(journal):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: journal.add("crane", "crane", day=date(2026, 1, n)), range(1, 21)))
    assert len(journal.games) == 20


def test_a_damaged_file_is_set_aside_and_a_newer_one_left_alone(journal):
    journal.add("crane", "crane")
    FILE.path.write_text('{"version": 1, "games": {"x": {}}}')
    with pytest.warns(UserWarning, match="set aside"):
        assert journal.games.empty
    assert FILE.path.with_suffix(".damaged-1.json").exists()
    FILE.path.write_text(newer := '{"version": 2}')
    with pytest.raises(OSError, match="later release"):
        journal.add("crane", "crane")
    assert FILE.path.read_text() == newer


def test_a_read_only_folder_is_read_and_an_unreadable_one_is_a_notice(journal, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError("Permission denied")

    daily = nonsurdle.DailyGame("2026-01-01")
    daily.play(lambda game: game.guess(daily.puzzle.dictionary[0]))
    journal.add("crane", "crane")
    monkeypatch.setattr(saves, "FileLock", refuse)
    assert nonsurdle.DailyGame("2026-01-01").game.guesses == daily.game.guesses
    assert len(journal.games) == 1
    monkeypatch.setattr(saves.Path, "read_bytes", refuse)
    assert "not being saved" in nonsurdle.DailyGame("2026-01-01").notices[0]


def test_the_journal_keeps_one_persons_games(journal):
    with pytest.raises(ValueError, match="Pass `player=`, one of 'Ann', 'Bob'") as error:
        journal.add_shares(FAMILY)
    assert (error.value.players, journal.games.empty) == (["Ann", "Bob"], True)
    with pytest.raises(ValueError, match="No game here is by 'Cy'"):
        journal.add_shares(FAMILY, player="Cy")
    assert journal.add_shares(FAMILY, player="bob") == 1
    assert journal.games.won.tolist() == [True]


@pytest.mark.parametrize("labels", [("", "Note: lucky\n"), ("Monday: ", "Tuesday:\n")])
def test_labels_between_ones_own_games_are_not_players(journal, labels):
    text = "".join(f"{label}Wordle {900 + at} 2/6{WIN}" for at, label in enumerate(labels))
    with pytest.warns(UserWarning, match="All these games count as yours"):
        assert journal.add_shares(text) == 2
    widget = widgets.WordleJournal()
    widget.box.area.value = text
    assert widget.player.label == "All are mine"
    assert "count as yours" in widget.preview.html
    with pytest.raises(ValueError, match="Say which are yours"):
        journal.add_shares(f"[8:14] Ann: Wordle 1 2/6{WIN}[8:15] Bob: Wordle 2 2/6{WIN}")


def test_two_results_for_a_puzzle_with_no_senders_get_a_warning(journal):
    with pytest.warns(UserWarning, match="may be several people's"):
        journal.add_shares(FAMILY.replace("Ann: ", "").replace("Bob: ", ""))


@pytest.mark.parametrize("release", ["ca3839c", "8e0778f"])
def test_an_older_journal_keeps_every_field_of_every_game(journal, release):
    content = (ROOT / f"tests/journal_at_{release}.json").read_bytes()
    stored = json.loads(content)["games"]
    FILE.path.parent.mkdir()
    FILE.path.write_bytes(content)
    assert sorted(journal.games.title) == sorted(game["title"] for game in stored.values())
    journal.add("adieu brick", "brick", day="2026-02-01")
    journal.add_shares(f"Wordle 5 2/6{WIN}")
    assert len(FILE.read()) == len(stored) + 2
    assert {key: FILE.read()[key] for key in stored} == stored


def test_a_game_stays_under_the_title_with_which_it_was_stored(journal):
    FILE.path.parent.mkdir()
    FILE.path.write_bytes((ROOT / "tests/journal_at_ca3839c.json").read_bytes())
    with pytest.warns(UserWarning, match="for another game"):
        assert journal.add_shares("Harry Potter Wordle 120 2/6\n⬛⬛🟩⬛🟩\n🟩🟩🟩🟩🟩") == 0
    themed = journal.games.query("title == 'harry potter wordle 120'")
    assert themed[["game", "day"]].values.tolist() == [["harry potter wordle", None]]


def test_where_nothing_tells_a_game_gets_its_day_and_keeps_its_words(journal):
    with pytest.warns(UserWarning, match='Took "Finally Wordle 1620" for the daily Wordle'):
        journal.add_shares(f"Finally Wordle 1,620 2/6{WIN}")
    journal.add("ridge crane", "crane", day="2025-11-25")
    assert journal.games[["day", "game", "title", "answer"]].values.tolist() == [
        [date(2025, 11, 25), "wordle", "finally wordle 1620", "crane"]
    ]


def test_other_games_and_practice_are_kept_apart(journal):
    worldle = "#Worldle #100 2/6 (100%)\n🟩🟩🟩🟨⬜↗️\n🟩🟩🟩🟩🟩🎉\n"
    assert journal.add_shares(f"{worldle}Nonsurdle 5 2/6{WIN}Wordle 5 2/6{WIN}") == 3
    practice = widgets.WordleGame(seed=1)
    practice.act("enter", [practice.game.answer])
    practice.act("journal")
    assert journal.games.game.tolist() == ["worldle", "nonsurdle", "wordle", "wordle practice"]
    assert journal.past(before="2200-01-01") == []
    assert journal.add_shares(WIN) == 1


def test_two_accounts_of_one_game_are_one(journal):
    stamped = f"[01.02.26, 10:00:00] Ann: Wördl 298 2/6{WIN}"
    assert [journal.add_shares(x, language="de") for x in (stamped, f"Wördl 298 2/6{WIN}")] == [
        1,
        0,
    ]
    journal.add("runde karte", "karte", language="de")
    assert journal.add_shares(stamped, language="de") == 0
    assert journal.games[["title", "answer"]].values.tolist() == [["wördl 298", "karte"]]

    share = f"[09:01] Sam: Wordle 1,234 2/6{WIN}"
    journal.add_shares(share)
    review = widgets.WordleReview(guesses="ridge crane", share=share)
    review.wait()
    review.act("journal")
    english = journal.games.query("language == 'en'")
    assert english[["day", "guesses"]].values.tolist() == [[date(2024, 11, 4), "ridge crane"]]

    for answer in "hatch", "watch", "crane":
        assert journal.add("batch catch", answer, day="2020-01-01")
    assert (len(journal.games), journal.games.answer[0]) == (3, "crane")


def test_the_same_grid_on_other_days_or_puzzles_is_another_game(journal):
    for language, title in ("en", "Wordle"), ("de", "Wördl"):
        text = f"{title} 1 2/6{WIN}{title} 2 2/6{WIN}"
        assert journal.add_shares(text, language=language) == 2


def test_every_sound_game_stays_and_the_others_are_named(journal):
    (key, game), *_ = VERSION_1.items()
    games = {key: game, "bad one": {**game, "day": "soon"}, "low": {**game, "colours": ["ggggg"]}}
    FILE.path.parent.mkdir()
    FILE.path.write_text(json.dumps({"version": 1, "games": games}))
    with pytest.warns(UserWarning, match="the others stay: bad one"):
        assert journal.games.won.tolist() == [True, True]
    assert "soon" in FILE.path.with_suffix(".damaged-1.json").read_text()
    journal.add("crane", "crane")
    assert journal.games.answer.iloc[-1] == "crane"


def test_a_link_stays_a_link_and_a_killed_writers_draft_goes(journal, tmp_path):
    FILE.path.parent.mkdir()
    real, draft = tmp_path / "synced.json", tmp_path / f".{'0' * 32}.tmp"
    FILE.path.symlink_to(real)
    draft.touch()
    os.utime(draft, (0, 0))
    journal.add("crane", "crane")
    assert (FILE.path.is_symlink(), "crane" in real.read_text(), draft.exists()) == (
        True,
        True,
        False,
    )


def test_a_control_character_in_a_title_does_not_stop_a_workbook(tmp_path):
    table = pd.DataFrame({"title": ["Wordle\x07 900"]})
    write_table(table, tmp_path / "journal.xlsx")
    assert pd.read_excel(tmp_path / "journal.xlsx").title.tolist() == ["Wordle\ufffd 900"]


def test_a_reader_waits_for_a_writer(journal):
    """On Windows, a file cannot be replaced while it is being read."""
    journal.add("frame", "frame", day="2026-01-01")
    with ThreadPoolExecutor() as other_notebook:
        with FileLock(FILE.path.with_suffix(".lock")):
            reading = other_notebook.submit(lambda: len(wordle.Journal().games))
            assert not wait([reading], timeout=0.3).done
        assert reading.result() == 1


@pytest.mark.parametrize("name", ["chat.txt", Path("My chat.zip")])
def test_a_files_name_is_not_taken_for_a_chat_without_games(journal, name):
    with pytest.raises(ValueError, match=r"file's name.*read_text"):
        journal.add_shares(name)


def test_only_daily_games_of_earlier_days_are_past_answers(journal):
    for title, word in ("", "katze"), ("wördl 5", "regen"), ("wordle practice", "blume"):
        journal.keep([record([(word, "GGGGG")], word, date(2026, 1, 1), "de", False, title)])
    for language, title in ("de", "nonsurdle 3"), ("en", "quordle 5"):
        rows = [("blant", "GGGGG")]
        journal.keep([record(rows, "blant", date(2026, 1, 2), language, False, title)])
    assert (journal.past("de"), journal.past("en")) == (["katze", "regen"], [])


def test_only_an_unfinished_game_is_replaced_by_a_longer_one_of_its_day(journal):
    with pytest.warns(UserWarning, match="unfinished"):
        journal.add(["slate"], "crony", day="2026-01-01")
    journal.add(["slate", "crony"], "crony", day="2026-01-02")
    journal.add(["fuzzy", "crony"], "crony", day="2026-01-01")
    assert journal.games.turns.tolist() == [1, 2, 2]
    journal.add_shares(wordle.share_text("Wordle 1,657 2/6", ["-----", "GGGGG"]))
    journal.add(["slate", "crony"], "crony", day="2026-01-01")
    assert set(journal.games.outcome) == {"won"}


def test_a_reviewed_game_without_a_number_is_todays_and_is_added_once(journal):
    share = "Wordle 1/6\n🟩🟩🟩🟩🟩"
    assert "Added to your journal" in text(review_and_add("crony", share).message)
    assert "has this game already" in text(review_and_add("crony", share).message)
    assert journal.games[["day", "game"]].values.tolist() == [[date.today(), "wordle"]]


def test_a_review_says_when_a_title_is_in_doubt_and_can_keep_it_apart(journal):
    widget = widgets.WordleReview(guesses="crony", share="Harry Potter Wordle 120 1/6\n🟩🟩🟩🟩🟩")
    assert "for the daily Wordle" in text(widget)
    widget.day.value = None
    widget.act("journal")
    assert journal.games[["day", "game"]].values.tolist() == [[None, "harry potter wordle"]]


@pytest.mark.parametrize(("title", "named"), [("Wordle", "2023-12-06"), ("Wördl", "Wördl 900")])
def test_from_code_a_second_result_for_a_puzzle_is_kept_with_a_notice(journal, title, named):
    journal.add_shares(f"{title} 900 2/6{WIN}")
    with pytest.warns(UserWarning, match=f"more than one game for {named}"):
        journal.add_shares(f"{title} 900 1/6\n🟩🟩🟩🟩🟩")
    assert journal.games.turns.tolist() == [2, 1]


def test_guesses_beside_the_tiles_are_kept_only_if_every_row_has_one(journal):
    journal.add_shares("Wordle 900 2/6\n⬛⬛⬛⬛⬛ SLATE\n🟩🟩🟩🟩🟩 CRONY")
    journal.add_shares("Wordle 901 2/6\n⬛⬛⬛⬛🟨 SLATE\n🟩🟩🟩🟩🟩")
    assert journal.games.guesses.tolist() == ["slate crony", ""]


def test_the_journals_games_tell_a_title_from_talk(journal):
    journal.add_shares(f"Wordle 1,600 2/6{WIN}")
    with pytest.warns(UserWarning, match='Took "Harry Potter Wordle 121" for another game'):
        journal.add_shares(f"Harry Potter Wordle 121 2/6{WIN}")
    review_and_add("crony", "Taylor Swift Wordle 50 1/6\n🟩🟩🟩🟩🟩")
    with collected() as notices:
        for number in 1610, latest_number() - 1:
            journal.add_shares(f"Phew Wordle {number} 2/6{WIN}")
    assert notices == []
    assert journal.games.game.tolist() == [
        *("harry potter wordle", "taylor swift wordle"),
        *["wordle"] * 3,
    ]
    assert journal.games.day.isna().sum() == 2


def test_an_uploaded_chat_is_named_for_as_long_as_it_is_in_use(journal):
    upload(widgets.WordleJournal(), "family.txt", f"Wordle 900 2/6{WIN}".encode())
    widget = widgets.WordleJournal()
    assert "family.txt" in text(widget)
    widget.act("add")
    assert "family.txt" not in text(widget)


def test_a_kept_paste_does_not_overrule_a_language_that_the_cell_now_gives(journal):
    widget = widgets.WordleJournal()
    widget.box.area.value = f"Wordle 900 2/6{WIN}"
    widget.language.value = "es"
    assert widgets.WordleJournal().language.value == "es"
    assert widgets.WordleJournal("de").language.value == "de"


def test_an_undo_too_many_is_redone_and_the_preview_follows(journal):
    widget = widgets.WordleJournal()
    for action in "add", "undo":
        widget.box.area.value = f"Wordle 900 2/6{WIN}"
        widget.act(action)
    assert (len(journal.games), "keep 1 new game" in text(widget)) == (0, True)
    widget.act("redo")
    assert (len(journal.games), "keep 0 new games" in text(widget)) == (1, True)


def test_no_upload_loses_what_was_pasted(journal):
    widget = widgets.WordleJournal()
    widget.box.area.value = pasted = f"Wordle 900 2/6{WIN}"
    upload(widget, "empty.txt", b"")
    assert ("empty.txt is empty" in text(widget), widget.box.text) == (True, pasted)
    upload(widget, "chat.txt", f"Wordle 901 2/6{WIN}".encode())
    widget.act("pasted")
    assert widget.box.text == widget.box.area.value == pasted


def test_the_journals_language_outlives_a_rerun_with_an_empty_box(journal):
    widgets.WordleJournal().language.value = "ru"
    assert widgets.WordleJournal().language.value == "ru"


def test_whose_games_outlives_a_rerun(journal):
    widget = widgets.WordleJournal()
    widget.box.area.value = FAMILY
    widget.player.value = "Bob"
    assert widgets.WordleJournal().player.value == "Bob"


def test_a_removal_can_be_undone_after_a_rerun(journal):
    journal.add(["crane"], "crane")
    widgets.WordleJournal().act("remove", "0")
    assert journal.games.empty
    widgets.WordleJournal().act("undo")
    assert journal.games.answer.tolist() == ["crane"]
