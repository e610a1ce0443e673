# What the text of 15-who-is-best.ipynb states.
made_up = simulated_chat()
made_up = made_up.assign(score=made_up.turns + ~made_up.won).pivot_table(
    "score", "number", "player"
)
assert (made_up.mean().idxmin(), fair_means(made_up).idxmin()) == ("Shy", "Steady")
exact = pd.DataFrame({"a": [3, 4, 5], "b": [4, 5, None]}).rename_axis(
    index="number", columns="player"
)
assert np.allclose(fair_means(exact), [4, 5])
assert longest_streak(pd.DataFrame({"number": [1, 2, 3, 5], "won": [False, True, True, True]})) == 2
assert round(bar(2)) == 2
luck_in_a_gap = (made_up.Keen - made_up.Steady).std()
assert (bar(len(SKILLS)) * luck_in_a_gap / 0.15) ** 2 > 365
