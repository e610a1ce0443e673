# What the text of 13-hangman-duel.ipynb states.
assert abs(best_reply(dict(duel.chooser.values), lives=2) - duel.high) < 0.001
assert 45 < bounds.low[5] < bounds.high[5] < 55
assert round(at_random[5]) == 79
assert (at_random - bounds.high).idxmax() in (5, 6)
by_chance = hangman.dynamic_lives(hangman.simulate(nouns)).set_index("length").lives
assert fair.lives[2:6].tolist() == [7, 6, 5, 4]
assert set((fair.set_index("length").lives - by_chance).dropna()) == {1, 2}
assert (fair.high - fair.low).max() <= 0.06
