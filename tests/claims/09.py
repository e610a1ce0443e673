# What the text of 09-word-squares.ipynb states.
assert sixes == [("circle", "icarus", "rarest", "create", "lustre", "esteem")]
counts = tried["rows tried"]
assert counts[["usable", "parity", "columns"]].idxmin() == "usable"
assert round(counts.max() / counts.min()) == 27
assert counts.iloc[3] > counts.iloc[4] > counts.iloc[5]
assert ours == list(squares.solve_square("aaaceegtt", words))
assert solved == ("отпор", "тропа", "повод", "опора", "радар")
