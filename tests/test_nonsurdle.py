import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from analysis import (
    LANGUAGES,
    list_names,
    load_words,
    nonsurdle,
    wordle,
)
from analysis.markov import MarkovChain
from analysis.nonsurdle import DailyGame, daily_puzzle
from analysis.nonsurdle.puzzle import frozen
from analysis.nonsurdle.saves import FILE
from analysis.words import slurs
from analysis.words.bundled import list_language

DAY = "2026-03-29"  # Europe's clocks change.
PINNED = {
    ("2022-01-01", "en"): (1, "folos", "76481dab29ec3716"),
    ("2022-01-01", "ru"): (1, "панры", "837fdbd1fabb04b8"),
    ("2026-03-29", "en"): (1549, "hafus", "9e97f474998ed205"),
    ("2026-03-29", "ru"): (1549, "вутиб", "f80cfd4c91dd67fb"),
    ("2040-02-29", "en"): (6634, "heeps", "2b5ba534909a50f5"),
    ("2040-02-29", "ru"): (6634, "омого", "290be8c73b320bc7"),
}


@pytest.fixture(autouse=True)
def saves_folder(home):
    FILE.path.parent.mkdir()


def fingerprint(puzzle):
    digest = hashlib.sha256(" ".join(puzzle.dictionary).encode()).hexdigest()
    return puzzle.number, puzzle.answer, digest[:16]


def guess(daily, at):
    daily.play(lambda game: game.guess(daily.puzzle.dictionary[at]))


@pytest.mark.parametrize(("day", "language"), PINNED)
def test_a_dates_puzzle_never_changes(day, language):
    assert fingerprint(daily_puzzle(day, language=language)) == PINNED[day, language]


@pytest.mark.lengthy
@pytest.mark.skipif(os.name != "posix", reason="TZ sets the time zone only on POSIX")
@pytest.mark.parametrize("hours", [-11, 14])
def test_neither_time_zone_nor_hash_seed_matters_and_today_is_local(hours):
    script = (
        "from analysis.nonsurdle import daily_puzzle as d; "
        f"p = d('{DAY}'); print(p.number, p.answer, d().day)"
    )
    environment = {**os.environ, "TZ": f"LOCAL{-hours:+}", "PYTHONHASHSEED": str(hours + 20)}
    zone = timezone(timedelta(hours=hours))
    before = datetime.now(zone).date()
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    number, answer, today = output.split()
    assert (int(number), answer) == PINNED[DAY, "en"][:2]
    assert before <= date.fromisoformat(today) <= datetime.now(zone).date()


def test_a_day_is_a_date_however_it_is_given():
    assert daily_puzzle(datetime(2026, 3, 29, 23, 59, tzinfo=UTC)) == daily_puzzle(
        date(2026, 3, 29)
    )
    assert daily_puzzle("2026-03-30").number == daily_puzzle(DAY).number + 1
    with pytest.raises(ValueError, match="`day`"):
        daily_puzzle("yesterday")
    with pytest.raises(ValueError, match="'en', 'ru'"):
        daily_puzzle(language="de")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_words_are_new_and_clean(language):
    puzzle = daily_puzzle(DAY, language=language)
    words = set(puzzle.dictionary)
    assert len(words) == 6000
    assert puzzle.answer in words
    assert puzzle.answer not in repr(puzzle)
    assert set(map(len, words)) == {5}
    for name in list_names():
        if list_language(name).code == language:
            listed = load_words(name)
            real = listed[listed.word.str.replace("ё", "е").isin(words)]
            # Puzzles never change, so they may hold rare nouns that were listed after them.
            assert real.empty or (language == "ru" and real.freq.max() < 1e-6)
    assert not words & set(frozen(language, "real"))
    text = " ".join(words)
    assert not [part for part in (*slurs(), "shit", "fuck", "хуй") if part in text]


def test_invent_leaves_out_what_generate_keeps():
    chain = MarkovChain(["shin", "whit"], order=1)
    assert sorted(chain.generate(2, length=4, seed=0)) == ["shit", "whin"]
    assert nonsurdle.invent(chain, 2, length=4, seed=0) == ["whin"]


def test_a_game_resumes_and_looking_saves_nothing():
    daily = DailyGame(DAY)
    assert not FILE.path.exists()
    daily.play(lambda game: setattr(game, "relaxed", True))
    guess(daily, 0)
    daily.play(lambda game: game.hint())
    with pytest.raises(ValueError, match="letters"):
        daily.play(lambda game: game.guess("abc"))
    assert DailyGame(DAY).game == daily.game
    assert (len(daily.game.guesses), daily.notices) == (1, [])
    assert DailyGame(DAY, language="ru").game.guesses == []
    assert daily.puzzle.answer not in FILE.path.read_text(encoding="utf-8")


def test_format_1_opens():
    game = {"guesses": ["abcde"], "hints": [1], "hard": True, "relaxed": True}
    FILE.path.write_text(json.dumps({"version": 1, "games": {f"en {DAY}": game}}))
    resumed = DailyGame(DAY).game
    assert (resumed.guesses, resumed.hints, resumed.hard) == (["abcde"], [1], True)


def test_two_notebooks_lose_none_of_each_others_moves():
    notebooks = [DailyGame(DAY, language=language) for language in ("en", "ru") * 5]
    with ThreadPoolExecutor(10) as pool:
        list(pool.map(guess, notebooks, range(10)))
    assert [len(DailyGame(DAY, language=code).game.guesses) for code in ("en", "ru")] == [5, 5]


@pytest.mark.parametrize(
    "content",
    [b"", b'{"version": 1, "ga', b"\xff\xfe\0", b"[]", b'{"version": 1, "games": {"x": {}}}'],
)
def test_a_damaged_file_is_set_aside(content):
    for _ in range(2):
        FILE.path.write_bytes(content)
        daily = DailyGame(DAY)
        guess(daily, 0)
        assert "set aside" in daily.notices[0]
    assert [path.read_bytes() for path in FILE.path.parent.glob("*damaged*")] == [content] * 2
    assert len(DailyGame(DAY).game.guesses) == 1


def test_a_later_format_is_left_alone_and_the_game_goes_on():
    FILE.path.write_text(content := '{"version": 2}')
    daily = DailyGame(DAY)
    guess(daily, 0)
    assert "later release" in daily.notices[0]
    assert (len(daily.game.guesses), FILE.path.read_text()) == (1, content)


def test_a_failed_write_keeps_the_old_file_and_the_move(monkeypatch):
    daily = DailyGame(DAY)
    guess(daily, 0)
    before = FILE.path.read_bytes()

    def disk_full(_):
        raise OSError("No space left on device")

    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", disk_full)
        guess(daily, 1)
    assert FILE.path.read_bytes() == before
    assert "not being saved" in daily.notices[0]
    guess(daily, 2)
    assert len(DailyGame(DAY).game.guesses) == 3


def test_practice_does_not_spoil_the_day():
    game = nonsurdle.practice_game(DAY, seed=1)
    assert game.answer in set(daily_puzzle(DAY).dictionary) - {daily_puzzle(DAY).answer}


def test_a_move_that_could_not_be_saved_is_saved_at_the_next_chance(monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    daily = DailyGame("2024-02-02")
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", refuse)
        daily.play(lambda game: game.guess(daily.puzzle.dictionary[0]))
    assert not DailyGame("2024-02-02").game.guesses
    daily.save()
    assert DailyGame("2024-02-02").game.guesses == [daily.puzzle.dictionary[0]]


def test_a_game_offers_the_words_that_begin_as_typed_but_no_slur():
    slur = min(word for word in slurs() if len(word) == 5 and word.isascii() and word.isalpha())
    game = wordle.Game("blant", {"blant", "brant", "plant", slur}, LANGUAGES["en"], "A game")
    assert game.words_like("B?a") == game.words_like("b_.") == ["blant", "brant"]
    assert slur not in game.words_like("")
    assert game.words_like(slur) == [slur]


def test_a_share_text_has_a_star_only_in_hard_mode_and_a_lamp_for_each_hint():
    game = wordle.Game("blant", {"blant"}, LANGUAGES["en"], "A game")
    game.hint()
    game.guess("blant")
    assert game.share().partition("\n")[0] == "A game 1/6 💡"
