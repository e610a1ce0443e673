# What the text of 02-english-wordle.ipynb states.
assert (len(answers), len(guesses)) == (2315, 14_855)
assert round(position_freqs(guesses).loc["s", 5]) == 29
assert position_freqs(answers).loc["s", 5] < 2
assert "".join(position_freqs(answers)[5].nlargest(4).index) == "eytr"
assert position_freqs(answers)[1].idxmax() == letter_freqs(guesses)["let"][0] == "s"
assert letter_freqs(answers)["let"][7] == "s"
assert round(3 * (answers.word.map(set).map(len) < 5).mean(), 1) == 1
assert probes.chance[0] == 0 < used.set_index("word").chance["grade"] < used.chance[0] / 10
assert wrong["naive_colours"] > wrong["colours"] == 0
assert round(90_000 / wrong["naive_colours"]) == 11
assert probes.word.tolist()[::2] == ["pudgy", "drape"]
assert probes.chance[1] == 0 < probes.chance[2]
assert probes.risk[0] < probes.risk[2]
assert abs(probes.turns[0] - probes.turns[2]) < 0.02
