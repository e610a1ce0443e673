# What the text of 07-beyond-greedy.ipynb states.
def at_the_lengths_of(secrets, games):
    """The win rate that these games would have, if their lengths were those of the secrets."""
    rates = games.groupby(games.word.str.len()).won.mean()
    return 100 * secrets.word.str.len().map(rates).mean()


assert [len(six) - games.won.sum() for games in small.values()] == [2, 1]
assert [word for word, wrong in small["greedy"].wrong.items() if wrong[:1] == "o"] == [
    "jan",
    "mir",
    "tag",
]
assert [word for word, wrong in small["search"].wrong.items() if wrong[:1] != "a"] == ["jan", "tag"]
assert winnable(tuple(six), 2) == small["search"].won.sum() == 5
assert winnable(("jan", "mir", "tag"), 1) == 1
assert search.won.sum() - greedy.won.sum() == 397
assert greedy.won[greedy.word.str.len() >= 10].all()
assert proofs.proven.all()
assert proofs.wins.tolist() == wins.set_index("length").search.loc[2:4].tolist()
assert [round(win_rate(games), 1) for games in (greedy, search, untold)] == [97.4, 97.8, 95.6]

assert overall["wins (%)"].round().tolist() == [97, 93, 94]
rates = pd.DataFrame(
    {name: table.set_index("length").win_rate for name, table in summaries(played).items()}
)
assert set(rates.loc[3:7].idxmax(axis=1)) == {"German"}
assert set(rates.idxmin()) == {3}
assert rates.loc[3].max() < 50
assert rates.loc[9].min() > 99.5
for language in "English", "Russian":
    rate = win_rate(played[language])
    assert at_the_lengths_of(nouns, played[language]) > (rate + win_rate(greedy)) / 2

assert [round(win_rate(games)) for games in (everyday, advised)] == [83, 94]
assert at_the_lengths_of(everyday, played["English"]) < (83 + 93) / 2

assert unseen.loc["German"].round().tolist() == [9, 76]
assert follows["a"] == {"n": 2, "u": 2, "s": 2}
assert chance("laus") == chance("haus") > chance("zoo") == 0
assert set(spellings("_a__", "a")) == {*few, "hast", "laus", "mand"}
assert {*few, "hast", "laus", "mand"} - set(nouns.word) == {"mand"}
assert hangman.simulate(["hast", "laus"], strategy=by_context, known=few).misses.max() <= 1
assert compounds["letter contexts"].round().tolist() == [87, 73]
assert compounds.greedy.max() < 10
assert compounds["letter contexts"].German > unseen["letter contexts"].German
assert len("".join(HALVES["English"].split())) < len("".join(HALVES["German"].split()))

assert from_memory.loc["German"].round().tolist() == [8, 15]
assert 85 < win_rate(greedy) - unseen.greedy.German < 90
assert round(win_rate(greedy) - unseen["letter contexts"].German) == 21
for language in BOTH:
    assert set(HALVES[language].split()) <= set(lists[language].word)
    assert len(set(HALVES[language].split())) == 24
    short, middling, long = letters.loc[language]
    assert "O" in set(short) - set(middling) - set(long)
    assert set("NT") <= set(long) - set(short)
    whole, with_the_crib, _, _, without_the_length = closing.loc[language]
    assert with_the_crib < 20
    assert 1 <= round(whole - without_the_length) <= 2
