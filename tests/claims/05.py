# What the text of 05-optimal-play.ipynb states.
least.cache_clear()
quickly.cache_clear()
assert small.total == least(six, allowed) == quickly(six, allowed) == 13
assert (least.cache_info().misses, quickly.cache_info().misses, len(rhymes)) == (63, 6, 15)
assert quickly(rhymes, allowed) == wordle.solve_optimal(rhymes, allowed).total
assert (len(fewer), ours) == (2309, {"tarse": 7883, "salet": 7894})
assert (top.word[1], top.total[1], in_five.total) == ("tarse", tarse.total, 7907 + 2)
assert top.total[1] < top.total[2] < top.total[100] < tarse.total + len(answers) / 20
assert [best["word"] for best in winners.values()] == ["salet", "катер", "senil"]
assert [round(look_up(word)["turns given away"], 2) for word in ("stare", "adieu")] == [0.03, 0.2]
assert min(pair_totals, key=pair_totals.get) == "crane spilt"
assert round((pair_totals["crane spilt"] - tarse.total) / len(answers), 2) == 0.18
assert parse_clint < min(pair_totals.values())
assert round(slate.mean - tarse.mean, 2) == 0.03
assert (different, round(different / len(answers), 2)) == (2221, 0.96)
assert (gamble.guess, round(gap["advice"] - means.min(), 2)) == ("batch", 0.03)
assert 10_000 < len(table) - len(weights) < 11_000
assert (round(tarse.mean, 3), by_entropy.turns.sum() - tarse.total) == (3.416, 32)
assert wordle.rank_guesses(answers, guesses).word[0] == "tarse"
assert round(len(tarse.branches["-----"].answers) / len(answers), 1) == 0.1
assert round(len(answers) / 32, -1) == 70
assert 32 / tarse.total < 0.005
