"""The stored results are those of today's lists, and they hold up when they are played."""

import random

import pandas as pd
import pytest

from analysis import load_words, results, wordle
from analysis.hangman.solvers.duel import _ALL, _Duel
from tests.replays import replay
from tools import store_results

JOBS = list(store_results.jobs())


def of_kind(wanted):
    return [pytest.param(given, id=label) for kind, label, given in JOBS if kind == wanted]


def test_every_result_is_stored_and_no_other():
    """If this fails, run `make results`."""
    wanted = {results.path_of(kind, given) for kind, _, given in JOBS}
    assert wanted == set(results.FOLDER.glob("*.gz"))


@pytest.mark.parametrize("given", of_kind("openers"))
@pytest.mark.slow
def test_a_ranking_replays_and_a_sample_is_proven_again(given):
    stored, hard = results.stored("openers", **given), given["hard"]
    best, tree = pd.DataFrame(stored["best"]), wordle.Strategy.from_json(stored["tree"])
    answers, guesses = given["answers"].word, given["guesses"].word
    assert (tree.guess, tree.hard, len(best)) == (best.word[0], hard, given["n"])
    assert replay(tree, answers, set(guesses), hard) == best.total[0] == best.total.min()
    listed = random.Random(0).choice(best.word[1:].tolist())
    by_entropy = wordle.rank_guesses(answers, guesses).word
    left_out = next(word for word in by_entropy if word not in set(best.word))
    total = {
        w: wordle.solve_optimal(answers, guesses, first=w, hard=hard).total
        for w in (listed, left_out)
    }
    assert total[listed] == best.set_index("word").total[listed]
    assert total[left_out] >= best.total.max()


@pytest.mark.parametrize("given", of_kind("advice"))
@pytest.mark.slow
def test_the_weighted_optimum_replays_and_is_proven_again(given):
    stored, answers = results.stored("advice", **given), list(given["weights"])
    tree = wordle.Strategy.from_json(stored["tree"])
    assert replay(tree, answers, {*given["guesses"].word, *answers}, False) == tree.total
    again = wordle.solve_optimal(
        answers, given["guesses"], first=tree.guess, weights=[*given["weights"].values()]
    )
    assert again.mean == pytest.approx(tree.mean) == min(stored["optimal"].values())
    assert tree.mean < stored["advice"]


@pytest.mark.parametrize("given", of_kind("duel"))
@pytest.mark.slow
def test_a_duel_is_a_mix_of_its_words(given):
    stored = results.stored("duel", **given)
    mix = pd.DataFrame(stored["chooser"])
    assert set(mix.word) <= set(given["words"].word)
    assert mix.chance.sum() == pytest.approx(1)
    assert 0 < stored["low"] <= stored["high"] <= 1
    if len(mix.word[0]) in (1, 2, 3, 7):
        duel = _Duel(mix.word.tolist(), given["lives"])
        duel.reply(mix.chance.to_numpy(), _ALL, _ALL)
        assert duel.high == pytest.approx(stored["high"], abs=1e-4)


def test_a_result_is_never_used_for_other_lists_or_conditions():
    given = JOBS[0][2]
    shuffled = {**given, "answers": given["answers"].word.str.upper().iloc[::-1]}
    assert results.stored("openers", **shuffled) == results.stored("openers", **given)
    for change in {"answers": given["answers"][1:]}, {"guesses": given["answers"]}, {"hard": True}:
        with pytest.raises(ValueError, match="Compute it instead"):
            results.stored("openers", **given | change)


def test_the_command_resumes_after_an_interrupt(tmp_path, monkeypatch):
    words, rank = load_words("wordle-answers")[:200], wordle.rank_openers
    given = {"answers": words, "guesses": words, "hard": False, "n": 3}
    monkeypatch.setattr(results, "FOLDER", tmp_path)
    monkeypatch.setattr(store_results, "jobs", lambda: [("openers", "small", given)])
    monkeypatch.setattr(store_results, "_SAVE_EVERY_SECONDS", -1)
    had = []

    def interrupted_once(done, progress, **lists):
        had.append(len(done))
        table = rank(**lists, done=done)
        if had == [0]:
            progress()
            raise KeyboardInterrupt
        return table

    monkeypatch.setattr(wordle, "rank_openers", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        store_results.main([])
    store_results.main([])
    store_results.main([])
    assert had == [0, 200]
    assert results.stored("openers", **given)["best"] == rank(**given).to_dict("list")
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize("given", of_kind("difficulty"))
def test_the_stored_difficulties_are_the_models(given):
    stored = pd.DataFrame(results.stored("difficulty", **given), sorted(given["words"]))
    reports = []
    sample = wordle.difficulty(stored.index[::1000], progress=lambda *x: reports.append(x))
    assert stored.iloc[::1000].to_numpy() == pytest.approx(sample[["turns", "fails"]], abs=0.006)
    assert reports[-1] == (len(sample), len(sample))
