# What the text of 02-english-wordle.ipynb states.
assert (len(answers), len(guesses)) == (2315, 14_855)
assert round(position_freqs(guesses).loc["s", 5]) == 29
assert position_freqs(answers).loc["s", 5] < 2
assert "".join(position_freqs(answers)[5].nlargest(4).index) == "eytr"
assert position_freqs(answers)[1].idxmax() == letter_freqs(guesses)["let"][0] == "s"
assert letter_freqs(answers)["let"][7] == "s"
assert round(3 * (answers.word.map(set).map(len) < 5).mean(), 1) == 1
assert probes.chance[0] == 0 < used.set_index("word").chance["grade"] < used.chance[0] / 10
assert mistakes["naive_colours"] > mistakes["colours"] == 0
