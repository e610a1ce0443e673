import math
from collections import Counter
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from analysis import load_words, markov
from analysis.markov import END, START, MarkovChain
from tests.support import any_words, shared_words

CORPUS = ["aab", "abc", "ca", "bca", "abab", "cc", "aaac"]


def enumerate_new(chain, length, exclude=()):
    """The probability of every word that can be generated, given that one is."""
    every = map("".join, product(chain.alphabet, repeat=length))
    new = {w: chain.probability(w) for w in every if w not in (*chain.words, *exclude)}
    return {word: chance / sum(new.values()) for word, chance in new.items() if chance}


def assert_drawn_from(draws, chances):
    """Pearson's statistic must lie within five standard deviations of its mean."""
    counts, freedom = Counter(draws), len(chances) - 1
    assert set(counts) <= set(chances)
    expected = {word: chance * len(draws) for word, chance in chances.items()}
    pearson = sum((counts[word] - mean) ** 2 / mean for word, mean in expected.items())
    assert pearson < freedom + 5 * (2 * freedom) ** 0.5


def test_transitions_count_what_follows_what():
    table = MarkovChain(["ab", "AA", "b"], order=1).transitions()
    assert table.loc[START].to_dict() == {"a": 2 / 3, "b": 1 / 3, END: 0}
    assert table.loc["a"].tolist() == [1 / 3, 1 / 3, 1 / 3]
    assert MarkovChain(["ab", "aa", "b"], order=1).probability("aab") == pytest.approx(2 / 27)


@pytest.mark.lengthy
def test_one_word_is_drawn_from_the_chain_given_its_length():
    chain = MarkovChain(CORPUS, order=1)
    draws = [chain.generate(1, length=4, seed=seed)[0] for seed in range(4000)]
    assert_drawn_from(draws, enumerate_new(chain, 4))


def test_two_words_are_drawn_without_replacement(monkeypatch):
    monkeypatch.setattr(markov, "_CHUNK_CELLS", 6)
    chain = MarkovChain(CORPUS, order=1)
    one = enumerate_new(chain, 2, exclude=["aa"])
    pairs = {(a, b): one[a] * one[b] / (1 - one[a]) for a, b in permutations(one, 2)}
    draws = [tuple(chain.generate(2, length=2, seed=seed, exclude=["AA"])) for seed in range(3000)]
    assert_drawn_from(draws, pairs)


@given(
    st.lists(st.text("aяß", min_size=1, max_size=5), min_size=1, max_size=8),
    st.integers(1, 4),
    st.integers(1, 5),
    st.lists(st.text("aяz", min_size=1, max_size=3)),
    st.text("aяz", max_size=1),
)
def test_counts_and_words_match_enumeration(words, order, length, exclude, prefix):
    chain, options = MarkovChain(words, order), {"exclude": exclude, "prefix": prefix}
    possible = [word for word in enumerate_new(chain, length, exclude) if word.startswith(prefix)]
    every = map("".join, product(chain.alphabet, repeat=length))
    assert chain.length_probability(length) == pytest.approx(sum(map(chain.probability, every)))
    assert chain.count(length, **options) == len(possible)
    assert sorted(chain.generate(len(possible), length=length, seed=0, **options)) == possible


@pytest.mark.parametrize(("order", "count"), [(1, 2_525_904), (2, 230_187), (3, 9_260)])
def test_how_many_words_knuths_list_can_make(order, count):
    chain = MarkovChain(shared_words("sgb-words"), order)
    assert chain.count() == count
    with pytest.raises(ValueError, match=f"only {count:,}"):
        chain.generate(count + 1, seed=0)
    if order > 1:
        assert len(set(chain.generate(count - 1, seed=0))) == count - 1


def test_a_count_may_pass_64_bits():
    pairs = ["".join(pair) for pair in product("abcdefgh", repeat=2)]
    assert MarkovChain(pairs, order=1).count(30) == 8**30


def test_a_seed_fixes_the_words_whatever_the_training_order():
    words = MarkovChain(CORPUS, 1).generate(9, seed="x")
    assert words == MarkovChain(CORPUS[::-1], 1).generate(9, seed="x")
    assert words != MarkovChain(CORPUS, 1).generate(9, seed=-1)


def test_every_word_that_the_answers_chain_counts_can_be_made():
    chain = MarkovChain(load_words("wordle-answers"), order=3)
    made = chain.generate(chain.count(), seed=0)
    assert len(set(made) - set(chain.words)) == chain.count() > 1000
    assert all(map(chain.probability, made))


@pytest.mark.parametrize("name", ["wordle-answers", "sgb-words"])
def test_scores_rank_word_like_strings_higher(name):
    chain = MarkovChain(any_words(name))
    assert 0 > chain.score("blant") > chain.score("rtrtr") > chain.score("qzxжж") > -50


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: MarkovChain([]), "empty"),
        (lambda: MarkovChain(["a"], order=5), "from 1 to 4"),
        (lambda: MarkovChain([f"a{END}"]), "mark the ends"),
        (lambda: MarkovChain(CORPUS).generate(-1, seed=0), "`n`"),
        (lambda: MarkovChain(CORPUS).generate(1, seed=0.5), "`seed`"),
        (lambda: MarkovChain(CORPUS).count(2, prefix="abc"), "`prefix`"),
        (lambda: MarkovChain(CORPUS, 1).generate(10**7, length=40, seed=0), "limit"),
    ],
)
def test_bad_input_names_the_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_the_score_is_witten_bell_worked_by_hand():
    # ⟨ab⟩ and ⟨b⟩ have five symbols of three kinds: a once, b twice and ⟩ twice.
    a, b, end = ((seen + 3 / 4) / (5 + 3) for seen in (1, 2, 2))
    steps = (1 + 2 * b) / (2 + 2), (0 + 1 * a) / (2 + 1), (0 + 1 * end) / (1 + 1)
    expected = sum(map(math.log2, steps)) / 3
    assert MarkovChain(["ab", "b"], order=1).score("ba") == pytest.approx(expected)
