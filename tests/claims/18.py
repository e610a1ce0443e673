# What the text of 18-green-only-wordle.ipynb states.
assert winners.word.tolist() == ["sauce", "raise"]
assert winners.expected.round().tolist() == [694, 61]
assert round(len(groups("sauce", answers)["-----"]) / len(answers), 1) == 0.5
assert best_guess(few) == wordle.find_best_guess(few)
assert round(played["greens only"].turns.mean() - played["with yellows"].turns.mean()) == 2
assert round(1 / (played["greens only"].turns > 6).mean()) == 4
assert (played["with yellows"].turns > 6).mean() < 0.01
assert (tally["s...."], tally["s...e"]) == (366, 75)
assert all(quick_score(guess) == wordle.green_score(guess, answers) for guess in answers[:20])
assert round(len(tens), -4) == 70_000
assert (round(regrets["top 1"].max()), regrets["top 10"].max()) == (13, 0)

# The exercises, whose solutions have been run.
assert is_stated(1, my_word)
assert is_stated(2, f"{my_largest('sauce'):,}")
