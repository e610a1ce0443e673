# What the text of 10-your-own-strategy.ipynb states.
means = wordle_board["mean"]
assert means[["first candidate", "most groups"]].round(1).tolist() == [4.0, 3.6]
assert round(means["entropy"], 2) == 3.43
assert wordle_board.lost[["first candidate", "popular letters", "most groups"]].all()
assert not wordle_board.lost[["entropy", "ADIEU, then entropy"]].any()
saved = hangman_board.lost["greedy"] - hangman_board.lost
assert (saved["greedy, then boards"], saved["search"], len(nouns)) == (2, 75, 2039)
assert round(saved["most boards"], -2) == -200
assert round(len(answers) / 365) == 6

# The exercises, whose solutions have been run.
assert is_stated(1, f"{my_mean:.3f}")
assert is_stated(2, f"takes {my_longest} turns")
assert is_stated(3, str(my_lost))
