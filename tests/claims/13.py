# What the text of 13-hangman-duel.ipynb states.
assert abs(best_reply(dict(duel.chooser.values), lives=2) - duel.high) < 0.001
assert 45 < bounds.low[5] < bounds.high[5] < 55
greedy_wins = at_random.set_index("length").win_rate
assert round(greedy_wins[5]) == 79
assert (greedy_wins - bounds.high).idxmax() in (5, 6)
by_chance = hangman.dynamic_lives(hangman.simulate(nouns)).set_index("length").lives
assert fair.set_index("length").lives.loc[4:8].tolist() == [7, 6, 5, 4, 3]
assert set((fair.set_index("length").lives - by_chance).dropna()) == {1, 2}
assert (fair.high - fair.low).max() <= 0.06
