# What the text of 09-word-squares.ipynb states.
assert sixes == [("circle", "icarus", "rarest", "create", "lustre", "esteem")]
assert tried[["usable", "parity", "columns"]].idxmin() == "usable"
assert round(tried.max() / tried.min()) == 27
assert tried.iloc[3] > tried.iloc[4] > tried.iloc[5]
assert ours == list(squares.solve_square("aaaceegtt", words))
assert squares.letters_left(bag, partial) == "eemr"
assert (len(large), len(big_bag)) == (284_683, 49)
assert round(squares.describe_bag(bag, large).usable, -2) == 1000
assert len(squares.describe_bag(bag, large).diagonal) == 2
assert set(sixes[0]) - set(words.word) == {"icarus", "lustre"}
assert solved == ("отпор", "тропа", "повод", "опора", "радар")
