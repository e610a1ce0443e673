# What the text of 04-choosing-a-guess.ipynb states.
assert [ranked.word[0], russian.word[0]] == ["tarse", "норка"]
assert ranked.word[ranked.expected.idxmin()] == "roate"
assert round(scored.score.corr(scored.entropy), 2) == 0.96
assert (favourites.index.min(), favourites.index.max()) == (4, 89)
assert [round(played[by].turns.mean(), 2) for by in ("entropy", "groups")] == [3.43, 3.43]
assert played["worst"].turns.max() == 5
assert losses.lost.tolist()[:2] == [0, 6]
assert round(losses["mean"].diff()["hard mode"], 1) == 0.1
assert (game.extra_turns.idxmax(), game.luck.idxmin(), game.before[3]) == (2, 2, 12)
assert game.luck.idxmax() == 3
assert abs(entropy("tarse", answers.word) - ranked.entropy[0]) < 1e-9
assert ranked.entropy[0] - ranked.entropy[4] < 0.1
assert wordle.suggest(language="ru").word[0] == "сонет"
assert min(four, key=four.get) == "катер"
assert round(max(four["норка"], four["сонет"]) - four["катер"], 2) == 0.03
assert round(four["океан"] - four["катер"], 1) == 0.1
assert round(100 - 100 * losses.lost.iloc[-1] / len(answers)) == 97
trap = [("saint", "--G--"), ("frill", "-GGGG")]
assert len(wordle.vocabulary().candidates(trap)) == 5
assert wordle.suggest(trap, n=3).chance.max() == 0
assert game.best[0] == "slant"
assert not wordle.vocabulary().table.set_index("word").familiar["tarse"]
assert ranked.head(5).query("chance > 0").word.tolist() == ["raise"]

# The exercises, whose solutions have been run.
assert is_stated(1, f"{my_expected('roate', answers.word):.2f}")
assert is_stated(2, my_word)
assert is_stated(2, f"{my_greys:,}")
