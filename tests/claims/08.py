# What the text of 08-nonsurdle.ipynb states.
assert round(tiny.probability("cart"), 9) == round(0.4 * 1 * 0.6 * 0.25 * 0.75, 9)
assert orders.surprise.idxmin() == 2
assert orders["already words (%)"][2] < 50 < orders["already words (%)"][3]
assert orders["new words"][2] > 20 * 6000
assert chains[3].count(5, exclude=listed) < 6000 < orders["new words"][3]
assert orders["new words"][4] == 0
assert [round(results.turns.mean(), 1) for results in played.values()] == [3.5, 3.8, 3.8]
assert counts == tiny.counts
assert (len(set(names)), len(set(new_names)), set(map(len, new_names))) == (100, 200, {6, 7, 8})
assert not any(known in name for known in names for name in new_names)
assert not all(map(is_new, drawn))
assert not {*puzzle.dictionary, "blant"} & listed
assert {"tando", "cedgs", "auats"} < set(invented[1])
assert round(6000 / len(shared)) == 4
assert list(scores) == sorted(scores, key=scores.get, reverse=True)
assert round(len(words), -3) == 5000
assert invented[4] == []
surest = first.transitions().stack().nlargest(3).index
assert surest.tolist() == [("q", "u"), ("y", "⟩"), ("s", "⟩")]

# The exercises, whose solutions have been run.
assert is_stated(2, my_word)
assert my_followers(five) == MarkovChain(five, order=2).counts
