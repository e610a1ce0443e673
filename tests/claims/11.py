# What the text of 11-your-games.ipynb states.
assert longest_run(pd.Series([1, 2, 4, None])) == 2
assert abs(means.sum() - games.turns.tail(30).mean()) < 1e-9
