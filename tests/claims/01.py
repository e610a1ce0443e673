# What the text of 01-russian-wordle.ipynb states.
assert "".join(freqs["let"][:5]) == "оаети"
assert freqs.perc[:2].round().tolist() == [40, 40]
assert openers.word.tolist()[:3] == ["малое", "талон", "океан"]
assert len(wordles) == 24_825
assert after_three.word[after_three.word.isin(nouns.word)].iloc[0] == "малыш"
assert after_two.equals(after_one.pipe(wordle.keep_feedback, *history[1]))
assert "океан" in vowels.word.head(8).tolist()
assert {"масса", "малыш"} <= set(last.word.head(8))
assert six.word.tolist() == ["когда", "будет", "время", "чтобы", "может", "после"]
assert "".join(freqs["let"][5:9]) == "лсрн"
assert round(narrowed.after[0] / len(wordles), 1) == 0.1

# The exercises, whose solutions have been run.
assert is_stated(1, my_word)
assert is_stated(2, my_letter)
