"""Advice that people can play, in the games that they really play."""

import json
from itertools import product

import pandas as pd
import pytest
import wordfreq

import analysis
from analysis import LANGUAGES, hangman, load_words, squares, widgets, wordle
from analysis.wordle.playing.game import practice_answers
from analysis.wordle.solvers import advice, estimate, openings
from analysis.words.bundled import blocked
from tests.support import shared
from tools.harness.games import hangman_wins
from tools.harness.games import play_wordle as play

ORIGINAL = set(load_words("wordle-answers").word)
UNFAIR = {"nsdap", "adolf", "bernd", "house", "паоло", "hurensohn", "rape", "dhtml", "malta"}


def is_familiar(word):
    return word in ORIGINAL or wordfreq.zipf_frequency(word, "en") >= 2.5


@pytest.mark.slow
def test_english_since_2025():
    dated = pd.read_csv(shared("data/game-en-dated.csv"))
    games = {answer: play(answer) for answer in dated.word[dated.date >= "2025"]}
    assert all(guesses[-1] == answer for answer, guesses in games.items())
    assert sum(map(len, games.values())) / len(games) <= 3.57
    assert sum(not all(map(is_familiar, g[:-1])) for g in games.values()) <= 0.02 * len(games)


@pytest.mark.parametrize(
    ("language", "turns", "lost", "rejected"), [("de-ae", 3.5, 0.02, 0.06), ("ru", 3.4, 0, 0.01)]
)
@pytest.mark.slow
def test_the_half_of_a_real_game_that_chose_no_constant(language, turns, lost, rejected):
    answers, accepted = (
        LANGUAGES[language]
        .fold(shared(f"data/game-{language[:2]}-{name}.txt").read_text("utf-8"))
        .split()
        for name in ("answers", "accepted")
    )
    answers, known = answers[1::2], wordle.vocabulary(language).accepted
    games = {answer: play(answer, language=language) for answer in answers if answer in known}
    won = [len(guesses) for answer, guesses in games.items() if guesses[-1] == answer]
    assert len(answers) - len(won) <= lost * len(answers)
    assert sum(won) / len(won) <= turns
    assert sum(not set(g[:-1]) <= set(accepted) for g in games.values()) <= rejected * len(answers)


def test_familiar_words_are_the_default_and_a_rare_answer_is_still_found():
    rows = [("slate", "----Y")]
    assert all(map(is_familiar, wordle.suggest(rows, n=30).word))
    assert not all(map(is_familiar, wordle.suggest(rows, n=30, familiar=False).word))
    assert play("qajaq")[-1] == "qajaq"
    assert all(map(is_familiar, wordle.review("adieu storm grill brick", "brick").best))


def test_a_loss_has_one_price():
    rows = [("meaty", "-Y-Y-"), ("until", "--YY-"), ("clung", "Y----"), ("exert", "Y---Y")]
    for familiar in True, False:
        assert wordle.suggest(rows, familiar=familiar).word[0] == "twice"
    last = wordle.review([*dict(rows), "twice"], "twice").iloc[-1]
    assert (last.best, last.skill, last.lost) == ("twice", 100, 0)


def test_past_answers_are_less_likely_but_possible_and_playable():
    rows = [("slate", "--G-G"), ("crane", "-GG-G"), ("brave", "-GG-G")]
    before = wordle.vocabulary().candidates(rows).set_index("word").chance
    after = wordle.vocabulary().after(["GRADE", "longer"]).candidates(rows).set_index("word").chance
    assert 0 < after["grade"] < before["grade"] / 10
    assert wordle.follow_advice(["grade"], past=["grade"], first="slate").turns[0] <= 6
    probe = wordle.suggest(rows).word[0]
    assert wordle.suggest(rows, past=[probe]).word[0] == probe
    assert wordle.follow_advice(["fuzzy"], first="FUZZY").turns[0] == 1


def test_german_in_both_spellings():
    assert {"nicht", "immer", "käfig", "gehst"} <= wordle.vocabulary("de").accepted
    assert {"kaese", "gruen", "gross"} <= wordle.vocabulary("de-ae").accepted
    assert wordle.suggest([("Käse", "GGGGG")], language="de-ae").word[0] == "kaese"
    assert wordle.review("senat Käse", "käse", language="de-ae").guess[1] == "kaese"
    assert not {"gehst", "malta"} & set(wordle.vocabulary("de").table.query("probe").word)


def test_no_word_borrows_anothers_frequency():
    assert not {"лёт", "том", "знать"} & set(load_words("ru-nouns").word[:1000])
    assert not {"die", "ich", "aber"} & set(load_words("de-nouns").word[:1000])
    assert {"leben", "essen"} <= set(load_words("de-nouns").word[:1000])
    assert {"клёст", "смузи", "хокку"} <= set(load_words("ru-nouns").word)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("es", "islas hemos señor árbol"),
        ("fr", "étais cœur aimés"),
        ("uk", "книги їхали"),
        ("pl", "żółty byłam"),
    ],
)
def test_other_languages_know_their_everyday_forms(language, words):
    words = words.split()
    assert wordle.follow_advice(words[-1:], language=language).turns[0] <= 6
    assert set(map(LANGUAGES[language].fold, words)) <= wordle.vocabulary(language).accepted
    assert hangman.suggest("_" * 7, language=language).let[0] in "aeiоа"


def test_a_plain_dictionary_picks_up_frequencies(tmp_path):
    (path := tmp_path / "it.txt").write_text("abaco\nmondo\nzufolo\ntempo\n")
    italian = analysis.Language("it", "Italian", "abcdefghijklmnopqrstuvwxyz", (), str(path))
    assert wordle.vocabulary(italian).words == ["tempo", "mondo", "abaco"]


@pytest.mark.lengthy
def test_nothing_unfair_is_set_or_probed_with():
    for language in "en", "ru", "de", "de-ae":
        known = wordle.vocabulary(language)
        unfair = UNFAIR - {"house"} if language == "en" else UNFAIR
        assert not unfair & {*practice_answers(known), *known.table.query("probe").word}
    for name, fine in ("de-nouns", set()), ("ru-nouns", set()), ("en", {"house"}):
        assert set(widgets.HangmanGame(name).session.stock.fair) & UNFAIR == fine
    for seed in range(5):
        square = squares.make_puzzle(5, load_words("de-nouns"), seed=seed).solution
        assert not blocked("de") & set(square)


@pytest.mark.lengthy
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_stored_openings_are_fresh(language):
    """If this fails, run tools/store_openings.py."""
    known = wordle.vocabulary(language)
    assert len(json.loads(openings.PATH.read_bytes())) == len(LANGUAGES)
    for hard, familiar in product((False, True), repeat=2):
        stored = openings.stored_opening(known, hard, familiar).iloc[[0, -1]]
        search = estimate.StoredSearch(*advice.position(known, [], hard, familiar))
        again = search.best_guesses(0, tuple(stored.word))
        assert again.turns.tolist() == pytest.approx(stored.turns.tolist(), abs=1e-4)
    assert openings.stored_opening(known.after(known.words[:1]), False, True) is None


def test_the_opening_is_as_good_as_the_famous_ones():
    assert all(wordle.review([word], "brick").best[0] != word for word in ("caret", "adieu"))
    best = wordle.suggest().word[0]
    assert wordle.review([best], "brick").lost[0] == 0
    assert wordle.suggest(exclude=[best]).word[0] != best


@pytest.mark.slow
def test_hangman_against_a_person():
    everyday = [word for word in load_words("en").word[:5000] if len(word) > 3][1::6]
    assert hangman_wins(everyday) >= 0.93 * len(everyday)


def test_hangman_always_has_a_letter():
    unlisted = hangman.suggest("zq___ing", wrong="e")
    assert len(unlisted) == 20
    assert unlisted.chance.is_monotonic_decreasing
    assert 0 < unlisted.chance[0] <= 1
    words = pd.DataFrame({"word": ["cat", "bat"], "freq": [9, 1]})
    assert hangman.suggest("_at", words=words).head(2).values.tolist() == [["c", 0.75], ["b", 0.25]]
    assert hangman.suggest("актё_", language="ru").let[0] == "р"
