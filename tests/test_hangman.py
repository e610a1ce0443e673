from collections import Counter, defaultdict
from functools import cache
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analysis import hangman, load_words
from analysis.hangman.solvers import ngram
from analysis.hangman.solvers.kernels import contexts
from analysis.plumbing.notices import collected
from tests.replays import mixed_lists, wrong_letters
from tests.support import any_words, result_or_our_error, word_lists

ALPHABET = "abcdefghijklmnopqrstuvwxyz"


@cache
def german():
    return hangman.simulate(load_words("de-nouns"))


def greedy(known, length_known=True):
    def seen(word, guessed):
        board = hangman.reveal(word, guessed)
        return board if length_known else (board.rstrip("_"), "_" in board)

    def choose(game):
        left = [w for w in known if seen(w, game.guessed) == seen(game.answer, game.guessed)]
        counts = Counter(letter for word in left or known for letter in set(word))
        return max((x for x in ALPHABET if x not in game.guessed), key=counts.__getitem__)

    return choose


@cache
def most_wins(words, guessed, lives):
    if not lives:
        return 0
    wins = [len(words)] if len(words) == 1 else []
    for letter in {*"".join(words)} - guessed if len(words) > 1 else ():
        groups = defaultdict(list)
        for word in words:
            groups[hangman.reveal(word, letter)].append(word)
        wins.append(
            sum(
                most_wins(tuple(group), guessed | {letter}, lives - (letter not in board))
                for board, group in groups.items()
            )
        )
    return max(wins)


@given(mixed_lists, st.none() | mixed_lists, st.booleans())
def test_greedy_matches_real_games(words, known, length_known):
    results = hangman.simulate(words, known=known, lives=2, length_known=length_known)
    wrong = [wrong_letters(word, greedy(known or words, length_known)) for word in words]
    assert results.word.tolist() == words
    assert results.wrong.tolist() == wrong
    assert results.misses.tolist() == list(map(len, wrong))
    assert results.won.tolist() == [len(letters) < 2 for letters in wrong]
    assert results.guesses.tolist() == [len(x) + len(set(w)) for x, w in zip(wrong, words)]


@settings(max_examples=150)
@given(word_lists((1, 3), "abcdefg", (4, 45)), st.integers(1, 4))
def test_optimal_matches_brute_force(words, lives):
    best = most_wins(tuple(words), frozenset(), lives)
    wins = {
        strategy: hangman.simulate(words, strategy=strategy, lives=lives, width=2).won.sum()
        for strategy in ("greedy", "search", "optimal")
    }
    assert wins["greedy"] <= wins["search"] <= wins["optimal"] == best
    proof = hangman.most_wins(words, lives=lives, width=1, seconds=600)
    assert proof[["wins", "proven"]].values.tolist() == [[best, True]]


@given(mixed_lists, mixed_lists)
def test_the_crib_is_played_as_written(words, known):
    crib = hangman.make_crib([*known, "abcde"], letters=2)
    wrong = [
        wrong_letters(w, lambda game: crib.next_letter(game.board, game.guessed)) for w in words
    ]
    assert hangman.simulate(words, strategy=crib).wrong.tolist() == wrong


@pytest.mark.parametrize(
    ("strategy", "win_rate", "misses"),
    [("alphabetical", 0.24, 13.98), ("frequency", 7.90, 11.05), ("greedy", 97.38, 1.18)],
)
def test_the_study_on_the_whole_list(strategy, win_rate, misses):
    results = hangman.simulate(load_words("de-nouns"), strategy=strategy)
    assert len(results) == 95_032
    assert (round(100 * results.won.mean(), 2), round(results.misses.mean(), 2)) == (
        win_rate,
        misses,
    )


def test_greedys_wrong_letters_and_wins():
    wrong = german().set_index("word").wrong
    assert wrong[["crow", "chef", "luftkuss"]].tolist() == ["aelgbf", "aiorln", "eaoicn"]
    wins = hangman.summarise(german()).set_index("length").wins
    assert wins.loc[2:9].tolist() == [42, 280, 1248, 2955, 4674, 6080, 8136, 9783]


@pytest.mark.slow
def test_search_beats_greedy_by_replay():
    words = german()[german().word.str.len().between(2, 9)]
    assert len(words) == 35_671
    assert hangman.simulate(words, strategy="search").won.sum() >= 33_590


def test_short_lengths_are_proven_and_long_searches_stop():
    words = german()[german().word.str.len().between(2, 3)]
    table = hangman.most_wins(words, width=1, seconds=600)
    assert table[["wins", "proven"]].values.tolist() == [[45, True], [307, True]]
    six = german()[german().word.str.len() == 6]
    assert not hangman.most_wins(six, width=1, seconds=0.1).proven[0]


@pytest.mark.parametrize("name", ["de-nouns", "en", "enable1"])
@pytest.mark.slow
def test_ngram_wins_unseen_words(name):
    words = any_words(name)
    unseen = words.sample(frac=0.1, random_state=1)
    results = hangman.simulate(unseen.head(2000), strategy="ngram", known=words.drop(unseen.index))
    assert results.won.mean() >= 0.70


@given(mixed_lists, st.text("_ab", min_size=1, max_size=4))
def test_ngram_chances_match_enumeration(known, board):
    model = ngram.fit(known, "abcde")
    assert model.chances.sum(axis=1) == pytest.approx(1, abs=1e-5)
    fills = list(product(*([2, 3, 4] if cell == "_" else ["ab".index(cell)] for cell in board)))
    weights = np.ones(len(fills))
    for at, fill in enumerate(fills):
        state = model.after[0, 5]
        for symbol in (*fill, 5):
            weights[at] *= model.chances[state, symbol]
            state = model.after[state, symbol]
    at_place = [weights @ (np.array(fills) == letter) / weights.sum() for letter in range(5)]
    work = contexts.work_space(model, len(board))
    cells = np.array(["_ab".index(cell) - 1 for cell in board])
    chances = contexts.letter_chances(model, cells, np.arange(5) >= 2, 0.0, work)
    assert chances == pytest.approx([1 - np.prod(1 - chance) for chance in at_place], abs=1e-5)


@pytest.mark.parametrize("strategy", hangman.STRATEGIES)
def test_every_strategy_finishes_unknown_and_very_long_words(strategy):
    longest = max(german().word, key=len)
    twins = [longest[:-1] + "q", longest[:-2] + "qe"]
    results = hangman.simulate(
        [longest, *twins, "щи", "Qu"], strategy=strategy, known=[*twins, "ab"]
    )
    assert len(longest) == 85
    assert results.word.tolist() == [longest, *twins, "щи", "qu"]
    for game in results.itertuples():
        assert len(set(game.wrong) - set(game.word)) == game.misses


def test_repeats_and_blanks_are_left_out_and_every_other_letter_can_be_wrong():
    played = hangman.simulate(["c", "", "a", "C", "𐐨", "b"], strategy="alphabetical")
    assert played["word"].tolist() == ["c", "a", "𐐨", "b"]
    assert played["wrong"].tolist() == ["ab", "", "abc", "a"]


def test_a_blank_cannot_hold_a_revealed_letter():
    words = ["bridge", "smudge", "grudge", "dredge"]
    for board in "___dg_", ". . . D G ?", "…dg_":
        assert hangman.keep_board(words, board).word.tolist() == ["bridge", "smudge"]
    assert hangman.keep_board(words, "___dg_", "B, b").word.tolist() == ["smudge"]
    assert hangman.letter_chances(words, "___dg_").values[0].tolist() == ["e", 2, 100]


@given(st.lists(st.text("a]^\\-", min_size=2, max_size=3), min_size=1), st.text("a]^\\-z"))
def test_keep_board_is_reveal(words, guessed):
    board = hangman.reveal(words[0], guessed)
    wrong = "".join(set(guessed) - set(words[0]))
    kept = [word for word in dict.fromkeys(words) if hangman.reveal(word, guessed) == board]
    assert hangman.keep_board(words, board, wrong).word.tolist() == kept


@given(st.text(max_size=4) | st.text("_.? ab[", max_size=4), st.text(max_size=3))
def test_any_board_gives_words_or_our_error(board, wrong):
    left = result_or_our_error(hangman.keep_board, ["ab", "b"], board, wrong)
    assert left is None or set(left.word) <= {"ab", "b"}


def test_the_same_wrong_letter_costs_one_life():
    assert hangman.reveal("Straße", "SE") == "s____e"
    game = hangman.Game("Straße", lives=2)
    assert [game.guess(letter) for letter in "xXxS"] == [False, False, False, True]
    assert (game.board, game.wrong, game.over) == ("s_____", "x", False)
    game.guess("y")
    assert (game.over, game.won) == (True, False)


def test_the_studys_tables():
    assert hangman.dynamic_lives(german()).set_index("length").lives.loc[9:10].tolist() == [2, 1]
    assert hangman.dynamic_lives(german(), 100).win_rate.eq(100).all()
    ratio = hangman.lost_letters(german()).set_index("let").ratio
    # The study has A over-represented too. On the whole list it is not.
    assert ratio[[*"jßxukpz"]].min() > 1 > ratio[[*"nrsa"]].max()
    lost, every = "".join(german().word[~german().won]), "".join(german().word)
    assert ratio["a"] == pytest.approx(
        lost.count("a") / len(lost) / (every.count("a") / len(every))
    )
    assert hangman.hardest_words(german(), 1).misses[0] == german().misses.max()
    assert hangman.first_letters(["ba", "ca", "z"]).values.tolist() == [
        [1, "z", 100],
        [2, "a", 100],
    ]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: hangman.keep_board([], "a__", "a"), "on the board and among the wrong"),
        (lambda: hangman.keep_board([], " "), "it has 0"),
        (lambda: hangman.simulate([]), "empty"),
        (lambda: hangman.simulate([""]), "empty"),
        (lambda: hangman.simulate(["a\0b", "c"]), "NUL"),
        (lambda: hangman.simulate(["a"], lives=0), "`lives`"),
        (lambda: hangman.simulate(["a"], strategy="best"), "'greedy'"),
        (
            lambda: hangman.simulate(["a"], strategy="search", length_known=False),
            "needs the length",
        ),
        (lambda: hangman.simulate([chr(0x4E00 + n) for n in range(2000)]), "4,000,000 cells"),
        (lambda: hangman.dynamic_lives(german(), 0.5), "percentage"),
    ],
)
def test_bad_input_names_the_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_the_cheating_host_keeps_the_largest_group_even_if_that_is_a_hit():
    game = hangman.Game("dog", lives=6, cheat_with=["bat", "cat", "hat", "fog"])
    assert game.guess("a")
    assert game.board == "_a_"
    last_life = hangman.Game("dog", lives=1, cheat_with=["bat", "cat", "hat"])
    assert not last_life.guess("a")


def test_what_is_not_a_letter_costs_no_life():
    game = hangman.Game("chat", 3)
    with pytest.raises(ValueError, match="not a letter"):
        game.guess("1")
    assert game.guessed == ""
    assert hangman.Game("mp3").guess("3")


def test_a_board_may_tell_yo_from_ye():
    assert hangman.suggest("ё_", "е", language="ru")["let"][0] == "ж"
    assert hangman.suggest("_ё_", "е", words=["мёд", "мед", "лес"])["chance"][0] == 1


def test_a_board_of_two_words_gets_advice_for_both():
    words = ["cat", "hat", "got", "dog", "hog", "tag", "eating"]
    advice = hangman.suggest("__t __g", words=words).set_index("let").chance
    assert advice[list("aohce")].tolist() == pytest.approx([1, 1, 0.75, 0.5, 0])
    assert hangman.suggest("_ _ t _ _ g", words=words).set_index("let").chance["e"] == 1


def test_a_language_spells_a_list_of_ones_own():
    advice = hangman.suggest("e_e_e", language="fr", words=["élève", "école"])
    assert advice.query("chance > 0")["let"].tolist() == ["l", "v"]


@pytest.mark.parametrize("call", [hangman.keep_board, hangman.letter_chances])
def test_a_board_that_no_word_could_fit_is_an_error(call):
    with pytest.raises(ValueError, match=r"'\*' \(Asterisk\) is not in the English alphabet"):
        call(["cat"], "c*t")
    with pytest.raises(ValueError, match="Give one word"):
        call(["eating"], "__t __g")


def test_a_width_without_a_search_gets_a_notice():
    with pytest.warns(UserWarning, match="`width` is only for"):
        hangman.simulate(["ab"], width=2)


@pytest.mark.parametrize("board", ["ST _ A _ E", "s t _ a _ e", "st ? a . e"])
def test_letters_that_run_together_on_a_spaced_out_board_are_still_one_word(board):
    words = ["strafe", "st", "a", "e"]
    assert hangman.keep_board(words, board).word.tolist() == ["strafe"]
    assert hangman.suggest(board, words=words).equals(hangman.suggest("st_a_e", words=words))


def test_a_listed_phrase_with_a_word_of_one_letter_stays_a_phrase():
    assert hangman.keep_board(["plan b", "plant"], "plan _").word.tolist() == ["plan b"]
    assert hangman.keep_board(["ice age", "plant"], "plan _").word.tolist() == ["plant"]
    assert hangman.suggest("_  c a t", words=["i", "cat", "scat"]).let[0] == "i"


def test_a_dash_that_may_have_been_a_hyphen_gets_a_notice():
    with pytest.warns(UserWarning, match="dash was read as a blank"):
        assert hangman.keep_board(["edmund"], "e-m___").word.tolist() == ["edmund"]
    with collected() as notices:
        hangman.keep_board(["edmund"], "e-m---")
        hangman.keep_board(["e-mail"], "e-m___")
    assert notices == []
