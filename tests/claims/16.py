# What the text of 16-your-language.ipynb states.
from analysis.words.bundled import blocked

assert (first, sorted(others)) == ("a", sorted("ore"))
assert round(freqs.perc.iloc[0]) == 50
assert not {*guesses.word, *answers.word} & blocked("pl")
assert freqs.perc.iloc[0] > 1.4 * freqs.perc.iloc[1]
assert openers["mean"].max() - openers["mean"].min() < 0.02
