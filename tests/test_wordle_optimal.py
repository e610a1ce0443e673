import json
import math
import random
import threading
from collections import defaultdict
from contextlib import nullcontext
from functools import cache

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analysis import load_words, wordle
from analysis.wordle.solvers import prover
from analysis.wordle.solvers.kernels import proof
from tests.replays import feedback, replay
from tests.support import shared_words, word_lists

RHYMES = ["bumpy", "dumpy", "jumpy", "lumpy"]


@cache
def brute_force(answers, guesses, turns, hard, first=None, weight=lambda word: 1):
    """`first` is a word, or several with spaces between them."""
    opener, _, later = (first or "").partition(" ")
    if turns == 0:
        return math.inf

    def total(guess):
        groups = defaultdict(list)
        for answer in set(answers) - {guess}:
            groups[guess, feedback(guess, answer)].append(answer)
        return sum(map(weight, answers)) + sum(
            brute_force(
                frozenset(group),
                legal(guesses, row) if hard else guesses,
                turns - 1,
                hard,
                later,
                weight,
            )
            for row, group in groups.items()
        )

    return min(map(total, [opener] if first else guesses))


@cache
def legal(guesses, row):
    return tuple(guess for guess in guesses if not wordle.hard_mode_violation(guess, [row]))


@pytest.mark.lengthy
@settings(max_examples=200)
@given(
    word_lists((2, 6), "abcd", (3, 22)) | word_lists((2, 2), "abcdefg", (15, 40)),
    st.integers(1, 5),
    st.booleans(),
    st.booleans(),
)
def test_small_games_match_brute_force(guesses, max_turns, hard, fixed):
    answers, first = guesses[: 1 + 5 * len(guesses) // 6], guesses[-1] if fixed else None
    best = brute_force(frozenset(answers), tuple(guesses), max_turns, hard, first)
    options = {"first": first, "hard": hard, "max_turns": max_turns}
    if best == math.inf:
        with pytest.raises(wordle.NoStrategyError, match=f"within {max_turns} turns"):
            wordle.solve_optimal(answers, guesses, **options)
    else:
        strategy = wordle.solve_optimal(answers, guesses, **options)
        assert strategy.proven
        assert strategy.total == best == replay(strategy, answers, set(guesses), hard, max_turns)


@settings(max_examples=100)
@given(word_lists((2, 4), "abcde", (4, 16)), st.integers(2, 5), st.booleans(), st.data())
def test_weights_match_brute_force(guesses, max_turns, hard, data):
    answers = guesses[:-1]
    some = st.sampled_from([0.001, 0.3, 1, 1, 2, 50])
    weight = {word: data.draw(some) for word in answers}
    best = brute_force(frozenset(answers), tuple(guesses), max_turns, hard, None, weight.get)
    options = {"hard": hard, "max_turns": max_turns, "weights": [*weight.values()]}
    if best == math.inf:
        with pytest.raises(wordle.NoStrategyError):
            wordle.solve_optimal(answers, guesses, **options)
    else:
        strategy = wordle.solve_optimal(answers, guesses, **options)
        assert strategy.mean == pytest.approx(best / sum(weight.values()), rel=1e-9)
        assert strategy.total == replay(strategy, answers, set(guesses), hard, max_turns)
        assert wordle.Strategy.from_json(strategy.to_json()) == strategy


@given(word_lists((2, 4), "abcde", (5, 20)), st.integers(2, 3))
def test_several_fixed_words_match_brute_force(guesses, fixed):
    answers, first = guesses[:-1], guesses[-fixed:]
    strategy = wordle.solve_optimal(answers, guesses, first=first, max_turns=9)
    assert strategy.total == brute_force(
        frozenset(answers), tuple(guesses), 9, False, " ".join(first)
    )
    assert all(strategy.play(word)[:fixed] == first for word in set(answers) - set(first))
    assert wordle.Strategy.from_json(strategy.to_json()) == strategy


@given(
    word_lists((2, 4), "abcdef", (4, 30)),
    st.integers(1, 6),
    st.integers(3, 5),
    st.booleans(),
    st.booleans(),
)
def test_ranked_openers_match_brute_force(guesses, n, max_turns, hard, in_batches):
    answers = guesses[: 1 + 5 * len(guesses) // 6]
    totals = {
        g: brute_force(frozenset(answers), tuple(guesses), max_turns, hard, g) for g in guesses
    }
    best = sorted(total for total in totals.values() if total < math.inf)[:n]
    with (
        pytest.MonkeyPatch.context() as patch,
        nullcontext() if best else pytest.raises(wordle.NoStrategyError),
    ):
        patch.setattr(prover, "_MANY", 0 if in_batches else 1000)
        patch.setattr(prover, "_SHARES", 2)
        table = wordle.rank_openers(answers, guesses, n=n, hard=hard, max_turns=max_turns)
        assert table.total.tolist() == best == [totals[word] for word in table.word]


@pytest.mark.slow
def test_screening_openers_together_drops_none_that_is_among_the_best():
    """Large enough for the batched bounds, which the lists above are too small to use."""
    words = load_words("wordle-answers").word[:900].tolist()
    top = wordle.start(words, words)
    solver = prover.Prover(top)
    position = solver.search, solver.numbers(top)
    totals = {
        word: proof.cost_of(*position, at, 6, top.allowed(), 10**6)
        for at, word in enumerate(top.lists.guesses)
    }
    table = wordle.rank_openers(words, words, n=60)
    assert table.total.tolist() == sorted(totals.values())[:60] == [totals[w] for w in table.word]


def test_a_ranking_goes_on_from_where_it_stopped():
    words, done = load_words("wordle-answers").word[:400], {}
    whole = wordle.rank_openers(words, words, n=7, done=done)
    some = dict(list(done.items())[:5])
    assert len(done) == 400
    assert wordle.rank_openers(words, words, n=7, done=some).equals(whole)
    assert wordle.rank_openers(words, words, n=1, done={words[399]: 1}).word[0] == words[399]


@pytest.mark.parametrize(
    "damage",
    ["", "[]", '"version":1/"version":2', '"ab","bb"/"zz","bb"', '"max_turns":6/"max_turns":1'],
)
def test_a_damaged_strategy_is_refused(damage):
    text = wordle.solve_optimal(["ab", "ac", "bb"], ["zz"]).to_json()
    with pytest.raises(ValueError, match="not a saved strategy"):
        wordle.Strategy.from_json(text.replace(*damage.split("/")) if "/" in damage else damage)


def traps(seed):
    """Families of rhymes, where turns run short, among more guesses than one block of bits."""
    dice, letters = random.Random(seed), "abcdefghijkl"
    ends = ["".join(dice.choices(letters[:4], k=2)) for _ in range(2)]
    answers = {first + end for end in ends for first in dice.sample(letters, dice.randint(5, 7))}
    guesses = set(answers)
    while len(guesses) < 70:
        guesses.add("".join(dice.choices(letters, [6] * 4 + [1] * 8, k=3)))
    return sorted(answers), tuple(sorted(guesses))


@pytest.mark.lengthy
@pytest.mark.parametrize("memo_bits", [1, 12])
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(8))
def test_one_memo_serves_every_position_of_a_game(seed, hard, memo_bits, monkeypatch):
    """A set of words comes up again with other turns left, and other guesses allowed."""
    monkeypatch.setattr(prover, "_MEMO_BITS", memo_bits)
    answers, guesses = traps(seed)
    top = wordle.start(answers, guesses, hard=hard)
    solver = prover.Prover(top)
    for state in (state for guess in guesses for state in top.split(guess).values()):
        playable = legal(guesses, state.history[0]) if hard else guesses
        for turns in (4, 2, 3) if 2 < len(state.rows) < 9 else ():
            best = brute_force(frozenset(state.candidates), playable, turns, hard)
            words = solver.numbers(state)
            found, _ = proof.solve(solver.search, words, turns, state.allowed(), 1000)
            assert (found if found < 1000 else math.inf) == best


def test_a_strategy_records_what_its_proof_assumed():
    words = ["bumpy", "dumpy", "jumpy"]
    fixed = wordle.solve_optimal(words, ["fuzzy"], first="FUZZY", hard=True, max_turns=5)
    assert repr(fixed).endswith("total=9, proven=True, first='fuzzy', hard=True, max_turns=5)")
    assert (fixed.branches["-G--G"].first, fixed.branches["-G--G"].max_turns) == (None, 4)
    assert wordle.solve_optimal(words, ["fuzzy"]).first is None


@pytest.mark.lengthy
@pytest.mark.parametrize(
    ("guess_list", "options", "published"),
    [
        ("2021", {"first": "salet"}, 7920),
        ("2021", {"first": "reast"}, 7923),
        ("2021", {"first": "crane"}, 7930),
        ("2021", {"first": "salet", "hard": True}, 8122),
        ("2021", {"width": 10}, 7920),
        ("bundled", {"first": "tarse"}, 7907),
        ("bundled", {"first": "salet"}, 7917),
        ("bundled", {"first": "salet", "hard": True}, 8120),
    ],
)
def test_published_totals_by_search_and_replay(guess_list, options, published):
    answers = load_words("wordle-answers").word
    bundled = guess_list == "bundled"
    guesses = (
        load_words("wordle-guesses") if bundled else shared_words("wordle-guesses-2021")
    ).word
    strategy = wordle.solve_optimal(answers, guesses, **options)
    assert strategy.guess == options.get("first", "salet")
    assert strategy.proven == ("width" not in options)
    assert strategy.total == published == replay(strategy, answers, set(guesses), "hard" in options)


def test_the_published_total_of_two_fixed_words():
    dropped = {"agora", "fibre", "lynch", "pupal", "slave", "wench"}
    answers = set(load_words("wordle-answers").word) - dropped
    guesses = shared_words("wordle-guesses-2021")
    assert wordle.solve_optimal(answers, guesses, first=["parse", "clint"]).total == 8302


@pytest.mark.parametrize("hard", [False, True])
def test_from_a_position(hard):
    guesses = ["bill", "fill", "hill", "mill", "will", "whom", "bibf", "toll", "tell"]
    rows = [("toll", "--GG"), ("tell", "--GG")]
    strategy = wordle.solve_optimal(guesses[:5], guesses, history=rows, hard=hard, max_turns=7)
    assert strategy.total == (15 if hard else 11)
    if hard:
        with pytest.raises(wordle.NoStrategyError):
            wordle.solve_optimal(guesses[:5], guesses, history=rows, hard=True)
        with pytest.raises(ValueError, match="Hard mode refuses"):
            wordle.solve_optimal(guesses[:5], guesses, history=rows, hard=True, first="whom")


def test_a_strategy_as_text_and_as_a_table():
    strategy = wordle.solve_optimal(["ab", "ac", "bb"], ["zz"])
    assert strategy.to_text() == "AB (3)\n  G- AC\n  -G BB\n"
    assert strategy.turns().turns.tolist() == [1, 2, 2]
    with pytest.raises(ValueError, match="not one of the answers"):
        strategy.play("zz")


def test_a_search_is_not_reported_done_before_it_begins():
    reports = []
    wordle.solve_optimal(["ab", "ac", "ad", "bb"], ["zz"], progress=lambda *at: reports.append(at))
    assert reports[0][0] == 0


def test_a_long_search_reports_and_can_be_interrupted():
    def interrupt(done, total):
        assert done < total
        raise KeyboardInterrupt

    before = set(threading.enumerate())
    with pytest.raises(KeyboardInterrupt):
        wordle.solve_optimal(
            load_words("wordle-answers"), load_words("wordle-guesses"), progress=interrupt
        )
    for worker in set(threading.enumerate()) - before:
        worker.join(60)
        assert not worker.is_alive()


def test_a_longer_ranking_tries_the_rejected_openers_again():
    words, done = load_words("wordle-answers").word.head(40), {}
    wordle.rank_openers(words, words, n=1, done=done)
    resumed = wordle.rank_openers(words, words, n=3, done=done)
    assert resumed.total.tolist() == wordle.rank_openers(words, words, n=3).total.tolist()


def test_a_hard_state_splits_only_on_legal_guesses():
    state = wordle.start(RHYMES, ["jibed"], hard=True).split("bumpy")["-GGGG"]
    with pytest.raises(ValueError, match=r"[Hh]ard"):
        state.split("jibed")


@pytest.mark.parametrize(
    "change", [{"first": ["lumpy"]}, {"weights": dict.fromkeys(RHYMES, math.nan)}]
)
def test_a_strategy_must_match_what_it_says_of_itself(change):
    saved = json.loads(wordle.solve_optimal(RHYMES, ["jibed"], first="jibed").to_json())
    with pytest.raises(ValueError, match=r"first|weights"):
        wordle.Strategy.from_json(json.dumps(saved | change))


def test_arguments_of_a_near_kind():
    assert wordle.solve_optimal(RHYMES, ["jibed"], first=pd.Series(["jibed"])).guess == "jibed"
    with pytest.raises(ValueError, match=r"wordle\.start"):
        wordle.grow(RHYMES, "entropy")
    with pytest.raises(ValueError, match="path"):
        wordle.Journal().to_csv(None)
