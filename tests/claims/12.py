# What the text of 12-variants.ipynb states.
assert (len(shortest), state.solved) == (4, True)
assert (ranked.worst.min(), ranked.groups.max()) == (160, 150)
assert means["all together"].round().tolist() == [5, 7, 10]
assert (means["all together"] < means["one at a time"]).all()
saved = means["one at a time"] - means["all together"]
assert saved.is_monotonic_increasing
assert round(saved.Octordle) == 1
assert (means["all together"] - means.boards).between(2, 3).all()
