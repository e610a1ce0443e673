import hashlib
import json
import re

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import analysis
from analysis import ditch_letters, ditch_pattern, keep_letters, keep_pattern
from tests.support import ROOT, shared, shared_words

VERBS = [keep_letters, ditch_letters, keep_pattern, ditch_pattern]
STORAGES = [object, "str", pd.StringDtype("python")]


@pytest.mark.parametrize("name", ["ru", "en", "de-nouns"])
def test_the_bundled_lists_filter_and_count_as_in_r(name):
    """`tools/expected_from_r.R` makes the file."""
    expected = json.loads((ROOT / "tests/expected_from_r.json").read_bytes())[name]
    wordles = analysis.make_wordles(analysis.load_words(name))
    assert sum(case["count"] > 0 for case in expected["pipelines"]) > 20
    for case in expected["pipelines"]:
        data = wordles
        for verb, argument in case["steps"]:
            data = data.pipe(getattr(analysis, verb), argument)
        digest = hashlib.md5("".join(sorted(data.word)).encode()).hexdigest()
        assert (len(data), digest) == (case["count"], case["md5"]), case
    assert analysis.letter_freqs(wordles).set_index("let").n.to_dict() == expected["letters"]


def test_every_pipeline_matches_r():
    cases = json.loads(shared("cases/tidyverse-pipelines.json").read_text(encoding="utf-8"))
    wordles = {name: analysis.make_wordles(shared_words(name)) for name in ("ru_50k", "en_50k")}
    assert len(cases) == 150
    for case in cases:
        data = wordles[case["list"]]
        for verb, argument in case["steps"]:
            data = data.pipe(getattr(analysis, verb), argument)
        words = data.word.tolist()
        assert (len(words), words[:10]) == (case["count"], case["head"]), case
        assert hashlib.sha256("\n".join(words).encode()).hexdigest() == case["sha256"], case


@pytest.mark.parametrize("name", ["ru_50k", "en_50k"])
def test_letter_freqs_match_r(name):
    cases = json.loads(shared("cases/tidyverse-letter-freqs.json").read_text(encoding="utf-8"))
    table = analysis.letter_freqs(analysis.make_wordles(shared_words(name)).head(1000))
    letters, counts, percentages = zip(*cases[name])
    assert (tuple(table["let"]), tuple(table.n)) == (letters, counts)
    assert table.perc.tolist() == pytest.approx(percentages)


@given(st.lists(st.text("абя.$^", min_size=1, max_size=4)), st.text("абя.$^", max_size=3))
def test_letters_are_sets_and_never_patterns(words, lets):
    assert keep_letters(words, lets).word.tolist() == [w for w in words if set(lets) <= set(w)]
    assert ditch_letters(words, lets).word.tolist() == [w for w in words if not set(lets) & set(w)]
    assert analysis.all_lets_somewhere(words, lets).tolist() == [set(lets) <= set(w) for w in words]
    assert analysis.no_lets_anywhere(words, lets).tolist() == [
        not set(lets) & set(w) for w in words
    ]


@pytest.mark.parametrize("verb", VERBS)
def test_a_verb_keeps_order_and_columns_and_leaves_its_input(verb):
    data = pd.DataFrame({"word": ["Мама", "папа", "рама", "небо"], "note": [*"abcd"]}, [7, 7, 1, 0])
    before = data.copy()
    result = verb(data, "м")
    assert result.note.tolist() == (["a", "c"] if "keep" in verb.__name__ else ["b", "d"])
    result["note"] = "changed"
    pd.testing.assert_frame_equal(data, before)


@pytest.mark.parametrize("verb", VERBS)
def test_an_empty_table_passes_through(verb):
    assert list(verb(pd.DataFrame(columns=["word", "freq"]), "a").columns) == ["word", "freq"]


def test_statistics_of_an_empty_table_are_empty():
    assert list(analysis.letter_freqs([]).columns) == ["let", "n", "perc"]
    assert list(analysis.long_wordles([]).columns) == ["word", "freq", "pos", "let"]
    assert analysis.position_freqs([]).empty


@pytest.mark.parametrize("dtype", STORAGES)
def test_a_pattern_means_the_same_however_pandas_stores_strings(dtype):
    data = pd.DataFrame({"word": pd.array(["когда", "кто-то", "мама"], dtype=dtype)})
    assert keep_pattern(data, r"^\w+$").word.tolist() == ["когда", "мама"]
    assert keep_pattern(data, r"\W").word.tolist() == ["кто-то"]
    assert keep_pattern(data, r"О\W").word.tolist() == ["кто-то"]
    assert keep_pattern(data, r"(..)\1").word.tolist() == ["мама"]
    assert keep_pattern(data, r"^(?!К)").word.tolist() == ["мама"]


@pytest.mark.parametrize("timeout", [None, 30])
@pytest.mark.parametrize(
    ("pattern", "kept"),
    [
        ("^q[[:alpha:]]+$", ["quiz"]),
        ("^q[:alpha:]+$", ["quiz"]),
        ("[^[:alpha:]]", ["q:]"]),
        (r"^\p{Cyrillic}+$", ["когда"]),
        (r"\p{Lu}", []),
        ("^[a-z&&[^aeiou]]+$", ["myth"]),
        ("^[[a-z]--[aeiou]]+$", ["myth"]),
        ("[:Cyrillic:]", ["когда"]),
        ("^[:script=Cyrillic:]+$", ["когда"]),
        ("[:Lu:]", []),
        ("SS", ["masse"]),
        ("(?i)ß", ["maße"]),
    ],
)
def test_a_pattern_is_read_as_stringr_reads_it(pattern, kept, timeout):
    words = ["quiz", "q:]", "когда", "myth", "maße", "masse"]
    assert keep_pattern(words, pattern, timeout=timeout).word.tolist() == kept


@pytest.mark.parametrize(
    "pattern",
    ["[[a-z]-[aeiou]]{4}", "^[[:alpha:]-[aeiou]]+$", "[[:alpha:]&[aeiou]]", r"[\p{L}-[a-z]]"],
)
def test_a_single_operator_between_sets_is_refused_with_the_form_to_write(pattern):
    with pytest.raises(ValueError, match=r"write it twice, as in \[\[a-z\](--|&&)\["):
        keep_pattern(["myth"], pattern)


@pytest.mark.parametrize(
    "pattern", ["[a-z]-[a-z]", "[:alpha:]-[:alpha:]", r"[\[e]-[m]", r"^[[a-z]\-[0-9]]+$"]
)
def test_a_hyphen_beside_a_set_is_a_hyphen(pattern):
    assert keep_pattern(["e-mail", "да"], pattern).word.tolist() == ["e-mail"]


@pytest.mark.parametrize("typed", "'’ʼ")
@pytest.mark.parametrize("listed", "'’ʼ")
def test_any_apostrophe_finds_any_other(typed, listed):
    words = [f"м{listed}яч", "мяч"]
    for keep, ditch in (keep_pattern, ditch_pattern), (keep_letters, ditch_letters):
        assert keep(words, f"м{typed}я").word.tolist() == words[:1]
        assert ditch(words, typed).word.tolist() == words[1:]
    assert analysis.keep_made_from(words, f"чям{typed}").word.tolist() == words


@pytest.mark.parametrize("pattern", ["ма[", "?a", "[[a]", "(?au)a", "(?V0)a", "[[:vowel:]]"])
def test_a_bad_pattern_is_quoted(pattern):
    with pytest.raises(ValueError, match=re.escape(f'"{pattern}" is not a valid')):
        keep_pattern([], pattern)


@pytest.mark.parametrize("pattern", ["a{200000}", "(a{500}){500}", "((a{70}){70,}){70}"])
def test_a_pattern_that_would_fill_the_memory_is_refused(pattern):
    with pytest.raises(ValueError, match="limit of 100,000 repeats"):
        keep_pattern(["a"], pattern)


def test_a_timeout_stops_a_runaway_pattern():
    assert keep_pattern(["aab", "aa"], "^(a+)+$", timeout=30).word.tolist() == ["aa"]
    with pytest.raises(ValueError, match="did not finish"):
        keep_pattern(["a" * 80 + "b"], "^(a|aa)+$", timeout=0.2)


@pytest.mark.parametrize(
    "pattern", [r"^\w+$", r"(..)\1+", r"^К.*А$", r"(?a)^\w+$", r"^(?!к).+|\bто"]
)
def test_a_pattern_means_the_same_with_a_time_limit(pattern):
    words = ["когда", "кто-то", "мама", "straße", "cat"]
    assert keep_pattern(words, pattern, timeout=30).equals(keep_pattern(words, pattern))


def test_make_wordles_sorts_stably():
    data = pd.DataFrame({"word": ["bb", "aa", "x", "cc"], "freq": [1, 1, 9, 2]})
    assert analysis.make_wordles(data, 2).word.tolist() == ["cc", "bb", "aa"]


def test_long_wordles_of_mixed_lengths():
    long = analysis.long_wordles(pd.DataFrame({"word": ["ß", "abc"], "freq": [5, 6]}))
    assert long.values.tolist() == [
        ["ß", 5, 1, "ß"],
        ["abc", 6, 1, "a"],
        ["abc", 6, 2, "b"],
        ["abc", 6, 3, "c"],
    ]


def test_position_freqs_are_percentages_of_words():
    table = analysis.position_freqs(["ab", "aa", "ba", "ac"])
    assert table.loc["a"].tolist() == [75, 50]
    assert table.sum().tolist() == [100, 100]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("crane", "single word in a list"),
        (["a", float("nan")], "null and nan"),
        (pd.DataFrame({"w": ["a"]}), "one `word` column"),
        (pd.Series(["a", pd.NA], dtype="string"), "null and nan"),
        (7, "table or a list"),
    ],
)
def test_bad_words_name_the_cause(words, message):
    with pytest.raises(ValueError, match=message):
        keep_letters(words, "a")


@pytest.mark.parametrize(
    ("part", "expected"),
    [
        ("letters", [["a", 2, 100], ["b", 1, 50], ["n", 1, 50]]),
        ("first", [["a", 1, 50], ["b", 1, 50]]),
        ("last", [["a", 2, 100]]),
        ("doubles", [["nn", 1, 50]]),
        ("pairs", [["ab", 1, 50], ["an", 1, 50], ["ba", 1, 50], ["na", 1, 50], ["nn", 1, 50]]),
        ("text", [["a", 8, 50], ["n", 6, 37.5], ["b", 2, 12.5]]),
    ],
)
def test_parts_of_words(part, expected):
    words = pd.DataFrame({"word": ["anna", "baba"], "freq": [3, 1]})
    assert analysis.part_freqs(words, part).values.tolist() == expected


def can_spell(word, rack):
    tiles = list(rack)
    for letter in word:
        tile = letter if letter in tiles else "?"
        if tile not in tiles:
            return False
        tiles.remove(tile)
    return True


@given(st.lists(st.text("abё𐐨", min_size=1, max_size=5)), st.text("abё𐐨z?", max_size=7))
def test_a_rack_keeps_the_words_that_its_tiles_can_spell(words, rack):
    kept = analysis.keep_made_from(words, rack).word.tolist()
    assert kept == [word for word in words if can_spell(word, rack)]


def test_a_rack_is_read_like_the_other_verbs_letters():
    table = pd.DataFrame({"word": ["йод", "дом", "од"], "freq": [3, 2, 1]}, index=[7, 8, 9])
    assert table.pipe(analysis.keep_made_from, "ДОИ\u0306").equals(table.loc[[7, 9]])
    with pytest.raises(ValueError, match="letters"):
        analysis.keep_made_from(table, ["д"])


def test_another_games_blank_in_a_rack_gets_a_notice():
    with pytest.warns(UserWarning, match=r"Only \? is a blank"):
        assert analysis.keep_made_from(["tea"], "te_").empty


@pytest.mark.parametrize("letters", ["о, м", "о м", "ом "])
def test_commas_and_spaces_between_letters_are_not_letters(letters):
    assert keep_letters(["мопед", "слива"], letters).word.tolist() == ["мопед"]
    with pytest.warns(UserWarning, match="Some words have ' ' in them"):
        assert keep_letters(["мопед", "о маме"], letters).word.tolist() == ["о маме"]


def test_a_space_and_a_hyphen_alone_still_drop_phrases():
    assert ditch_letters(["a b", "a-b", "ab"], " -").word.tolist() == ["ab"]


def test_long_wordles_overwrites_no_column():
    with pytest.raises(ValueError, match="has a column `pos`"):
        analysis.long_wordles(pd.DataFrame({"word": ["cat"], "pos": ["noun"]}))
