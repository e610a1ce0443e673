# What the text of 14-what-makes-a-word-hard.ipynb states.
assert len(tree.play("parer")) == 2
assert (agreement.turns - agreement.plain).abs().max() < 0.1
assert ladder.iloc[0].idxmax() == "catch"
assert 1.7 < ladder.mummy.iloc[-1] - ladder.train.iloc[-1] < 2
assert ladder.vivid.diff().idxmax() == "sometimes stuck"
assert (extra.index[0], extra.index[-1]) == ("a rare word", "a repeated letter")
assert {"fuzzy", "mummy"} <= set(every.index[:6])
assert trials.turns.iloc[1] < trials.turns.iloc[0]
assert trials.turns.idxmin() == "think of three, play the most telling"
assert trials.turns.min() < by_opener.turns.min()
assert abs(trials.turns.iloc[2] - trials.turns.iloc[0]) < 3 * trials["±"].max()
assert np.ptp(by_opener.turns[:4]) < 4 * by_opener["±"].max()
assert by_opener.turns[4:].min() > by_opener.turns[:4].max() + 2 * by_opener["±"].max()
assert ranks[8] < 10 < 100 < ranks[1]
assert pasted.strip() or "catch" in ranking(grids)[:10]
