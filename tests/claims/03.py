# What the text of 03-letter-frequencies.ipynb states.
from pathlib import Path

NOTEBOOK = Path("03-letter-frequencies.ipynb").read_text("utf-8")


def rank(table, letter):
    return table["let"].tolist().index(letter) + 1


def share(table, letter):
    return table.set_index("let").perc[letter]


assert freqs["English"].set_index("let").n.to_dict() == in_words(fives["English"])
assert pair_freqs["German"].set_index("let").n.to_dict() == in_words(fives["German"], pairs)
assert part_freqs(six, "text").set_index("let").n.to_dict() == in_text(six)
assert "".join(text["let"][:13]) == "etoainsrhlduc"
assert [rank(table, x) for x in "th" for table in (text, dictionary)] == [2, 7, 9, 16]
assert share(text, "h") > 2 * share(dictionary, "h")
assert round(20 * english.freq[0]) == 1
assert max(rank(freqs["English"], x) for x in "sr") < rank(freqs["English"], "t")
assert "".join(table["let"][0] for table in freqs.values()) == "eeaeaао"
for language, table in freqs.items():
    assert set(table["let"][:10]) >= set("рсн" if language in ("Russian", "Ukrainian") else "rsn")
assert (round(freqs["French"].perc[0]), round(lasts["French"].perc[0])) == (73, 41)
assert freqs["Russian"].perc[0] < min(50, freqs["Russian"].perc[1] + 1)
assert all(table.perc[0] < 15 for table in firsts.values())
assert 45 < lasts["Spanish"].perc[:2].sum() < 50
assert positions.idxmax().tolist() == list("soaes")
assert (
    "in English they are {}, {}, {}, {} and {}".format(*positions.idxmax().str.upper()) in NOTEBOOK
)
assert positions[2]["b"] < 0.5 <= positions[2]["s"]  # The first is blank, and the second is not.
greens = {
    guess: sum(positions[at][letter] for at, letter in enumerate(guess, 1))
    for guess in ("tears", "resat")
}
assert greens["tears"] > 1.5 * greens["resat"]
assert (
    max(table.perc[0] for table in pair_freqs.values())
    == share(pair_freqs["German"], "en")
    < 100 / 6
)
shares = [share(table, letter) for table, letter in zip(by_list.values(), "ssкк")]
assert shares[1] < 2 / 3 * shares[0]
assert shares[3] > 4 / 3 * shares[2]
assert [len(load_words(f"wordle-{name}")) for name in ("guesses", "answers")] == [14_855, 2_315]
assert all(rank(table, x) <= 5 for table in by_cut_off.values() for x in "ear")
assert rank(pair_freqs["English"], "th") > 8
assert repeated["doubled (%)"]["English"] > 100 / 8 > 1 > repeated["doubled (%)"]["Ukrainian"]
assert repeated["repeated anywhere (%)"].idxmax() == "Spanish"
assert repeated["repeated anywhere (%)"].min() > 20
assert [rank(by_cut_off[name], "s") for name in ("top 100", f"all {len(every):,}")] == [8, 1]
assert [rank(table, "s") for table in [*by_list.values()][:2]] == [1, 8]
assert rank(by_list["Russian nouns"], "к") <= 5 < 10 < rank(freqs["Russian"], "к") <= 13
assert share(by_list["Russian nouns"], "а") > share(by_list["Russian nouns"], "о") + 5
for letter in "in":
    assert pd.Series(share(table, letter) for table in by_length.values()).is_monotonic_increasing
twelves = by_length["12 letters"]
assert round(share(twelves, "i")) == round(share(twelves, "e")) == round(twelves.perc[0])
for table in [*by_cut_off.values(), *by_length.values(), *[*by_list.values()][:2]]:
    assert max(rank(table, letter) for letter in "ea") <= 5
assert rank(letter_freqs(common("English", 9)), "a") == 7
assert "until {1} is level with {0}".format(*twelves["let"].str.upper()) in NOTEBOOK
commonest_twelves = letter_freqs(common("English", 12))
assert max(rank(commonest_twelves, x) for x in "in") < rank(commonest_twelves, "e")
assert solved.bits.nsmallest(2).index.tolist() == ["Polish", "Ukrainian"]
assert solved.index[[0, -2, -1]].tolist() == ["English", "Ukrainian", "Polish"]
assert solved.loc[["English", "Polish"], ["bits", "turns"]].round(1).values.tolist() == [
    [6.2, 3.1],
    [5.4, 3.3],
]
assert round(1 / (solved.turns.max() - solved.turns.min())) == 6
assert lengths.solver[[3, 9]].round(1).tolist() == [5.2, 2.3]
assert round(100 / lengths["solver, lost (%)"][3]) == 6
lost = lengths["casual, lost (%)"]
assert round(100 / lost[4]) == 9
assert 1 > lost[5] > lost[6:].max() == 0
assert lengths["casual, won in 3 (%)"][6] > 50

# The exercises, whose solutions have been run.
assert is_stated(1, my_run)
assert is_stated(2, my_letter)
