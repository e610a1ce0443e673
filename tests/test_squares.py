from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from analysis import load_words, squares
from analysis.squares import solve_square
from analysis.words.bundled import FAMILIAR
from tests.support import shared_words, words_of

SIX = "AAACCCCEEEEEEEEIILLMRRRRRRSSSSTTTTUU"
CIRCLE = ("circle", "icarus", "rarest", "create", "lustre", "esteem")


@st.composite
def puzzles(draw):
    """The letters of some symmetric grid, and a list that often has its rows."""
    size = draw(st.integers(2, 4))
    cells = [draw(words_of(size, "abя")) for _ in range(size)]
    rows = ["".join(cells[min(r, c)][max(r, c)] for c in range(size)) for r in range(size)]
    others = draw(st.lists(words_of(size, "abяz"), max_size=9))
    return "".join(rows), rows[draw(st.integers(0, 1)) :] + others


def brute_force(letters, words, level):
    size, found = len(words[0]), []
    for rows in product(sorted(set(words)), repeat=level):
        crosses = all(rows[r][c] == rows[c][r] for r in range(level) for c in range(level))
        left = Counter(letters)
        left.subtract("".join(row + row[level:] for row in rows))
        odd = sum(count % 2 for count in left.values())
        if crosses and min(left.values()) >= 0 and odd <= size - level:
            found.append(rows)
    return found


@pytest.mark.lengthy
@given(puzzles(), st.data())
def test_every_search_matches_brute_force(puzzle, data):
    letters, words = puzzle
    size = len(words[0])
    level = data.draw(st.integers(1, size))
    every = brute_force(letters, words, size)
    assert list(solve_square(letters, words)) == every
    assert list(solve_square(letters, words, max_level=level)) == brute_force(letters, words, level)
    flags = {flag: data.draw(st.booleans()) for flag in ("usable", "parity", "columns")}
    assert squares.backtrack(letters, words, **flags)[0] == every
    for square in every[:1]:
        fixed = solve_square(letters, words, first_rows=square[:level])
        assert list(fixed) == [other for other in every if other[:level] == square[:level]]


@pytest.mark.parametrize(
    ("letters", "solutions", "first_row"),
    [
        ("eeeeddoonnnsssrv", 1, "rose"),
        ("aaccdeeeemmnnnoo", 1, "moan"),
        ("aaaeeeefhhmoonssrrrrttttw", 2, "feast"),
        ("aabbeeeeeeeehmosrrrruttvv", 1, "heart"),
        ("aaaaaaaaabbeeeeeeedddddggmmlloooonnssssrrrruvvyyy", 1, "bravado"),
    ],
)
def test_known_squares(letters, solutions, first_row):
    found = list(solve_square(letters, shared_words("enable1")))
    assert [square[0] for square in found] == [first_row] * solutions


@pytest.mark.lengthy
@pytest.mark.parametrize(
    ("letters", "first_row"),
    [
        ("eeeeddoonnnsssrv", "rose"),
        ("aabbeeeeeeeehmosrrrruttvv", "heart"),
        ("aaaaaaaaabbeeeeeeedddddggmmlloooonnssssrrrruvvyyy", "bravado"),
    ],
)
def test_known_squares_on_the_bundled_list(letters, first_row):
    found = list(solve_square(letters, load_words("en-large")))
    assert first_row in [square[0] for square in found]
    assert found == squares.backtrack(letters, load_words("en-large"))[0]


def test_the_six_by_six_pasted_as_a_grid():
    words = load_words("en-large")
    assert list(solve_square("\n".join(map(" ".join, CIRCLE[::-1])), words)) == [CIRCLE]
    report = squares.describe_bag(SIX, words)
    assert (report.size, report.diagonal, report.counts["e"]) == (6, "am", 8)


def test_usable_words_need_their_letters_twice_but_for_one():
    assert squares.describe_bag("aabc", ["ab", "ba", "bc", "aa", "az", "a"]).usable == 2


def test_a_missing_word_can_be_fixed_or_stopped_short_of():
    lacking = [word for word in CIRCLE if word not in ("icarus", "lustre")]
    assert list(solve_square(SIX, lacking)) == []
    start = ["CIRCLE", "Icarus"]
    assert list(solve_square(SIX, [*lacking, "lustre"], first_rows=start)) == [CIRCLE]
    assert list(solve_square(SIX, lacking, first_rows=start, max_level=4)) == [CIRCLE[:4]]
    assert squares.deepest_partial(SIX, lacking, first_rows=start) == CIRCLE[:4]
    assert squares.letters_left(SIX, CIRCLE[:4]) == "eemr"


def test_a_search_is_lazy_reports_progress_and_can_be_interrupted():
    every = ["".join(word) for word in product("abc", repeat=9)]
    assert next(solve_square("abc" * 27, every))[0] == "a" * 9

    def interrupt(done, total):
        assert 0 <= done < total
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        next(
            solve_square("abc" * 27, [w for w in every if w[-1] == "a"][:-3000], progress=interrupt)
        )


@pytest.mark.parametrize(
    ("letters", "options", "message"),
    [
        ("aaceeeedmmoonnn", {}, "15 letters.*16"),
        ("a" * 100, {}, "81"),
        ("", {}, "0 letters"),
        ("abcd", {}, "4 letters have an odd count"),
        (SIX, {"first_rows": ["circle", "rarest"]}, "must start with I"),
        (SIX, {"first_rows": ["beacon"]}, "1 more B.*2 more O"),
        (SIX, {"first_rows": ["circ"]}, "4 letters where 6"),
        (SIX, {"max_level": 0}, "`max_level`"),
    ],
)
def test_errors_come_at_once_and_name_the_cause(letters, options, message):
    with pytest.raises(ValueError, match=message):
        solve_square(letters, ["ab"], **options)


@pytest.mark.parametrize(("name", "size"), [("en", 3), ("en", 6), ("ru-nouns", 5)])
def test_a_made_puzzle_is_seeded_and_solvable(name, size):
    words = load_words(name)
    puzzle = squares.make_puzzle(size, words, seed=1)
    found = list(solve_square(puzzle.letters, words))
    assert puzzle == squares.make_puzzle(size, words, seed=1)
    assert puzzle != squares.make_puzzle(size, words, seed=2)
    assert puzzle.solution in found
    assert puzzle.unique == (len(found) == 1)


def test_a_list_that_makes_no_square_says_so():
    with pytest.raises(ValueError, match="no square"):
        squares.make_puzzle(2, ["ab", "cd"], seed=0)


@pytest.mark.parametrize("size", [4, 5, 6])
@pytest.mark.slow
def test_puzzles_vary_and_keep_to_familiar_words(size):
    words = load_words("en")
    made = {squares.make_puzzle(size, words, seed=seed).solution for seed in range(50)}
    assert len(made) >= 25
    assert {word for square in made for word in square} <= set(words.word[words.freq >= FAMILIAR])


def test_a_puzzle_takes_a_theme_and_can_be_unique():
    words = load_words("en")
    for seed in range(4):
        puzzle = squares.make_puzzle(4, words, seed=seed, theme="XMAS", unique=True)
        assert "xmas" in puzzle.solution
        assert list(solve_square(puzzle.letters, [*words.word, "xmas"])) == [puzzle.solution]
    with pytest.raises(ValueError, match="a word of 4 letters"):
        squares.make_puzzle(4, words, seed=0, theme="cat")
    with pytest.raises(ValueError, match="one solution"):
        squares.make_puzzle(2, ["no", "on"], seed=0, unique=True)


def test_a_seed_means_the_same_for_a_set():
    words = load_words("en").word[:3000].tolist()
    assert squares.make_puzzle(3, set(words), seed=1) == squares.make_puzzle(
        3, sorted(words), seed=1
    )


def test_a_theme_that_sets_the_size_is_what_the_advice_names():
    with pytest.raises(ValueError, match="shorter theme"):
        squares.make_puzzle(8, ["absolute", "birthday"], seed=0, theme="birthday")


def test_a_puzzles_letters_do_not_give_its_rows_away():
    puzzle = squares.make_puzzle(4, load_words("en"), seed=1)
    assert sorted(puzzle.letters) == sorted("".join(puzzle.solution))
    assert not any(row in puzzle.letters for row in puzzle.solution)


def test_a_puzzle_from_a_list_without_counts_says_so():
    with pytest.warns(UserWarning, match="no counts"):
        squares.make_puzzle(2, ["no", "on"], seed=0)
