# What the text of 06-hangman.ipynb states.
assert (len(nouns), len(lost), lost.word.str.len().max()) == (95_032, 2493, 9)
assert (
    round(100 * pooled["knows the whole list"]) == 94 < round(100 * pooled["knows only the sample"])
)
rates = summaries["greedy"].set_index("length").win_rate
assert (rates.idxmin(), round(rates[3])) == (3, 44)
assert comparison["our wins (%)"].round(1).tolist()[:2] == [97.4, 7.9]
assert "".join(firsts["let"][:12]) == "a" * 4 + "e" * 8
letters = hangman.lost_letters(greedy)
ratio = letters.set_index("let").ratio
assert 5 < ratio["j"] < 6
assert ratio[list("jxßukpz")].min() > 1 > ratio[list("nrsa")].max()
assert set(ratio.nsmallest(3).index) == set("nir")
assert (hardest.word[4], hardest.misses[4]) == ("papi", 13)
fair = fair.set_index("length")
assert fair.lives[[2, 3, 9, 10, 11, 12]].tolist() == [6, 6, 2, 1, 1, 1]
assert fair.win_rate[[9, 10, 11]].round().tolist() == [63, 37, 49]
assert round(one_life.set_index("length").win_rate[9]) == 27
assert [wrong_letters(word, six) for word in six] == hangman.simulate(six).wrong.tolist()
assert wrong_letters("papi", nouns.word) == hardest.wrong[4]
assert len(candidates(nouns.word, speed_limit, "e")) == 1
assert (rates.loc[10:] == 100).all()
assert summaries["greedy"].set_index("length").misses[10] < 1
assert summaries["frequency"].query("length <= 20").misses.min() > 8
assert (hangman.dynamic_lives(greedy).query("length >= 12").win_rate > 55).all()
assert letters["let"][:3].tolist() == ["j", "ö", "x"]

# The exercises, whose solutions have been run.
assert is_stated(1, f"jazz needs {my_lives} ")
assert is_stated(1, f"donaudampfschiff needs {my_steamer}.")
assert is_stated(2, " and ".join(my_words))
