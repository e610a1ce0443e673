# What the text of 14-what-makes-a-word-hard.ipynb states.
assert len(tree.play("parer")) == 2
assert (agreement.turns - agreement.plain).abs().max() < 0.1
assert ladder.iloc[0].idxmax() == "catch"
assert 1.7 < ladder.mummy.iloc[-1] - ladder.train.iloc[-1] < 2
assert ladder.vivid.diff().idxmax() == "sometimes stuck"
assert (costs.index[0], costs.index[-1]) == ("a rare word", "a repeated letter")
assert {"fuzzy", "mummy"} <= set(hardest.index[:6])
assert min(map(neighbours, gap.nlargest(4).index)) > np.median([*map(neighbours, answers)])
assert np.mean([code_of("GGGG-") in colours[number[word]] for word in answers]) < 0.5
assert trials.turns.iloc[1] < trials.turns.iloc[0]
assert trials.turns.idxmin() == "think of three, play the most telling"
assert trials.turns.min() < by_opener.turns.min()
assert abs(trials.turns.iloc[2] - trials.turns.iloc[0]) < 3 * trials["±"].max()
assert np.ptp(by_opener.turns[:4]) < 4 * by_opener["±"].max()
assert by_opener.turns[4:].min() > by_opener.turns[:4].max() + 2 * by_opener["±"].max()
assert ranks[8] < 10 < 100 < ranks[1]
assert pasted.strip() or "catch" in ranking(grids)[:10]
assert all(repeats(word) for word in ("fuzzy", "mummy"))
assert max(map(letter_score, ["fuzzy", "mummy"])) < np.quantile([*map(letter_score, answers)], 0.25)
assert costs.index[-2] == "rare letters"
assert round(hardest.fails["parer"], 2) == 0.15
assert hardest.turns["parer"] > hardest.turns.quantile(0.9)
assert all(no_plurals(word) == usual(word) for word in ("class", "focus", "basis"))
assert np.isclose(no_plurals("years"), usual("years") / 10)
