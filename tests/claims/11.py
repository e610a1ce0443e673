# What the text of 11-your-games.ipynb states.
assert longest_run(pd.Series([1, 2, 4, None])) == 2
assert abs(means.sum() - games.turns.tail(30).mean()) < 1e-9
assert trend(series).endswith("too small to tell")
games_to_show_a_fifth = (2 * 2 * margin.std() / 0.2) ** 2  # Each half has half of them.
assert 200 < games_to_show_a_fifth < 1000
assert (len(series), window) == (60, 10)
