# What the text of 07-beyond-greedy.ipynb states.
assert [len(six) - games.won.sum() for games in small.values()] == [2, 1]
assert search.won.sum() - greedy.won.sum() == 397
assert proofs.proven.all()
assert proofs.wins.tolist() == wins.search.loc[2:4].tolist()
assert costs.loc["wins (%)"].round(1).tolist() == [97.4, 97.8, 95.6]
assert overall.loc["wins (%)"].round().tolist() == [97, 93, 94]
rates = pd.DataFrame(
    {name: table.set_index("length").win_rate for name, table in by_language.items()}
)
assert set(rates.loc[3:7].idxmax(axis=1)) == {"German"}
assert set(rates.idxmin()) == {3}
assert [round(rate) for rate in by_heart.values()] == [8, 15]
assert [round(100 * rate) for rate in against_people.values()] == [83, 94]
assert unseen.German.round().tolist() == [9, 76]
assert most_wins(tuple(six), 2) == small["search"].won.sum() == 5
assert worst < 50
assert compounds.loc["ngram"].round().tolist() == [87, 73]
assert compounds.loc["greedy"].max() < 10
assert compounds.German["ngram"] > unseen.German["ngram"]
for language, words in lists.items():
    assert set(PARTS[language].split()) <= set(words.word)
    assert len(set(PARTS[language].split())) == 24
    short, middling, long = closing[language]["1. Letters"]
    assert "O" in set(short) - set(middling) - set(long)
    assert set("NT") <= set(long) - set(short)
    whole, from_memory = closing[language]["2. A person"]
    assert from_memory < 20
    assert 1 <= whole - closing[language]["4. No length", "greedy"] <= 2
assert len("".join(PARTS["English"].split())) < len("".join(PARTS["German"].split()))
