# What the text of 01-russian-wordle.ipynb states.
assert "".join(freqs["let"][:5]) == "оаети"
assert freqs.perc[:2].round().tolist() == [40, 40]
assert openers.word.tolist()[:3] == ["малое", "талон", "океан"]
assert len(russian) == 24_825
assert after_three.word[after_three.word.isin(nouns.word)].iloc[0] == "малыш"
assert after_two.equals(after_one.pipe(wordle.keep_feedback, *history[1]))
assert "океан" in vowels.word.head(8).tolist()
assert {"масса", "малыш"} <= set(last.word.head(8))
assert six.word.tolist() == ["когда", "будет", "время", "чтобы", "может", "после"]
assert "".join(freqs["let"][5:9]) == "лсрн"
assert round(len(after_one) / len(russian), 1) == 0.1
assert wordle.narrowing(russian, history).after.tolist()[2] == len(after_three) == 8
assert len({"малых", "малый", "малым", "малую"} & set(after_three.word)) == 4
assert keep_letters(russian, "оаети").empty
assert len(last) == 40

# The exercises, whose solutions have been run.
assert is_stated(1, my_word)
assert is_stated(2, my_counts.index[0])
