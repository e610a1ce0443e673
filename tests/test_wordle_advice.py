import gc
import weakref
from collections import defaultdict
from dataclasses import replace

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from analysis import (
    load_words,
    make_wordles,
    wordle,
)
from analysis.wordle.solvers import estimate
from analysis.wordle.solvers.advice import advise
from analysis.words import slurs
from tests.support import shared_words, word_lists

RILL = [("saint", "--G--"), ("frill", "-GGGG")]


@pytest.mark.slow
def test_the_original_answers_are_solved_quickly_and_never_lost():
    turns = wordle.follow_advice(load_words("wordle-answers")).turns
    assert turns.mean() <= 3.50
    assert turns.max() <= 6


@pytest.mark.slow
def test_so_are_common_words_off_the_original_list():
    table = wordle.vocabulary().table
    others = table[~table.word.isin(load_words("wordle-answers").word)].head(200)
    turns = wordle.follow_advice(others).turns
    assert turns.mean() <= 4.10
    assert turns.max() <= 6


@pytest.mark.slow
def test_so_are_later_answers():
    later = shared_words("wordle-later-answers")
    free, familiar = (wordle.follow_advice(later, familiar=only).turns for only in (False, True))
    assert free.mean() <= 4.10
    assert familiar.mean() <= free.mean() + 0.04
    assert max((free > 6).sum(), (familiar > 6).sum()) <= 1


@pytest.mark.slow
def test_so_are_common_russian_nouns():
    nouns = make_wordles(load_words("ru-nouns")).head(700)
    turns = wordle.follow_advice(nouns, language="ru").turns
    assert turns.mean() <= 3.35
    assert turns.max() <= 6


@given(word_lists((2, 2), "abcde", (2, 9)), st.integers(1, 4), st.booleans(), st.data())
def test_exact_advice_matches_brute_force(words, max_turns, hard, data):
    weight = {word: data.draw(st.sampled_from([1, 1, 2, 7, 60])) for word in words}

    def best(left, rows):
        """The weight times the turns, where a lost game takes one turn more, and LOSS besides."""
        if len(rows) == max_turns:
            return sum(map(weight.get, left)) * (1 + estimate.LOSS)
        legal = [g for g in words if not (hard and wordle.hard_mode_violation(g, rows))]
        return min(cost(guess, left, rows) for guess in legal)

    def cost(guess, left, rows):
        groups = defaultdict(list)
        for word in set(left) - {guess}:
            groups[guess, wordle.feedback(guess, word)].append(word)
        after = sum(best(group, [*rows, row]) for row, group in groups.items())
        return sum(map(weight.get, left)) + after

    even = wordle.vocabulary(words=words, length=2)
    table = even.table.assign(weight=even.table.word.map(weight))
    known = replace(even, table=table.sort_values("weight", ascending=False, ignore_index=True))
    advice, total = advise(known, [], hard=hard, max_turns=max_turns), sum(weight.values())
    found = (total * (advice.turns + estimate.LOSS * advice.risk)).round(2).tolist()
    assert advice.exact.all()
    assert found == sorted(cost(word, words, []) for word in words)
    assert found == [cost(word, words, []) for word in advice.word]


def test_the_likeliest_word_off_the_list_comes_first():
    assert wordle.suggest([("SALSA", "-GGGG")]).word.tolist()[:2] == ["balsa", "palsa"]


def test_with_two_turns_a_probe_separates_the_trap():
    rows = [(g, wordle.feedback(g, "jumpy")) for g in ("lumpy", "humpy", "crust", "gawky")]
    left = wordle.vocabulary().candidates(rows).word.tolist()
    assert {"bumpy", "dumpy", "jumpy"} <= set(left)
    familiar = wordle.suggest(rows).word[0]
    assert len({wordle.feedback(familiar, word) for word in ("bumpy", "dumpy", "jumpy")}) == 3
    top = wordle.suggest(rows, familiar=False).iloc[0]
    assert (top.chance, top.risk) == (0, 0)
    assert len({wordle.feedback(top.word, word) for word in left}) == len(left)


def test_the_last_turn_goes_to_the_likeliest_word():
    top = wordle.suggest(RILL, max_turns=3).iloc[0]
    assert top.word == wordle.vocabulary().candidates(RILL).word[0]
    assert top.risk == pytest.approx(1 - top.chance)


def test_hard_mode_and_struck_words_limit_the_advice():
    easy, hard = wordle.suggest(RILL), wordle.suggest(RILL, hard=True)
    assert wordle.hard_mode_violation(easy.word[0], RILL)
    assert not any(wordle.hard_mode_violation(word, RILL) for word in hard.word)
    struck = [*easy.word, "DRILL"]
    assert not set(wordle.suggest(RILL, exclude=struck, n=50).word) & set(map(str.lower, struck))


def test_russian_probes_are_nouns():
    nouns = {word.replace("ё", "е") for word in load_words("ru-nouns").word}
    for rows in [], [("норка", "-G-GG")], [("книга", "-----")]:
        assert set(wordle.suggest(rows, language="ru", n=20).word) <= nouns
    assert "книги" in wordle.suggest([("книга", "GGGG-")], language="ru").word.tolist()


def test_a_game_that_tells_yo_apart_is_not_a_dead_end():
    assert (
        wordle.suggest([("актер", "GGG-G"), ("актёр", "GGGGG")], language="ru").word[0] == "актёр"
    )


def test_a_slur_is_never_a_probe():
    slur = min(word for word in slurs() if len(word) == 5 and len(set(word)) == 5)
    trap = [f"{letter}zzzz" for letter in slur[1:]]
    assert slur not in wordle.suggest([("qzzzz", "-GGGG")], words=[slur, *trap]).word.tolist()


def test_an_exact_search_that_runs_out_falls_back(monkeypatch):
    monkeypatch.setattr(estimate, "_EXACT_CELLS", 0)
    advice = wordle.suggest(RILL, n=7)
    assert len(advice) == 7
    assert not advice.exact.any()


@pytest.mark.parametrize(("language", "length"), [("en", 4), ("ru", 8), ("de", 6), ("en", 10)])
@pytest.mark.slow
def test_other_lengths_and_languages(language, length):
    answer = wordle.vocabulary(language, length).words[50]
    assert wordle.follow_advice([answer], language=language).turns[0] <= 6


def test_clashing_rows_are_named():
    with pytest.raises(ValueError, match=r"Rows 1 \(CRANE\) and 2 \(CLOUD\) clash"):
        wordle.suggest([("crane", "G----"), ("cloud", "-----")])


def test_a_review_from_the_answer_or_the_share_text():
    guesses = ["saint", "frill", "drill", "grill"]
    table = wordle.review(guesses, "grill")
    shared = wordle.share_text("Wordle 1,234 4/6", table.colours)
    pd.testing.assert_frame_equal(table, wordle.review(guesses, share=shared))
    assert table.before.tolist() == [14855, *table.after[:-1]]
    assert table.after.iloc[-1] == 0
    assert table.skill.between(1, 100).all()
    assert table.luck.between(0, 100).all()


def test_equally_good_guesses_get_equal_skill():
    words = ["bumpy", "dumpy", "jumpy", "lumpy"]
    first_turns = [wordle.review([g], "jumpy", words=words).iloc[0] for g in [*words, "zzzzz"]]
    assert [turn.skill for turn in first_turns] == [100, 100, 100, 100, round(100 * 2.5 / 3.5, 1)]
    assert [turn.luck for turn in first_turns] == [37.5, 37.5, 87.5, 37.5, 50]


@pytest.mark.lengthy
def test_a_review_takes_an_answer_that_is_not_listed():
    assert wordle.review(["crane", "zzxzz"], "zzxzz").after.iloc[-1] == 0


def test_a_review_refuses_what_does_not_add_up():
    with pytest.raises(ValueError, match="2 guesses but 1 rows"):
        wordle.review(["crane", "slate"], share="🟩🟩🟩🟩🟩")
    with pytest.raises(ValueError, match="the answer or the share text"):
        wordle.review(["crane"])


def test_an_own_list_is_prepared_once_and_not_kept_for_ever():
    words = load_words("wordle-answers").head(200)
    first = wordle.vocabulary(words=words)
    assert wordle.vocabulary(words=words.copy()) is first
    wordle.suggest([("crane", "-----")], words=words)
    kept = weakref.ref(first)
    del first
    for size in range(20, 40):
        wordle.suggest(words=words.head(size))
    gc.collect()
    assert kept() is None


def test_advice_that_stops_folding_says_so():
    with pytest.warns(UserWarning, match="tells them apart"):
        assert wordle.suggest([("ершик", "-GGGG")], language="ru").word[0] == "ёршик"
