"""Not speed: how well the strategies that are not proven do."""

import json
import random
import subprocess
import time
from statistics import mean

import pandas as pd
import wordfreq

from analysis import LANGUAGES, add_language, hangman, load_words, wordle
from benchmarks.timing import Options, row
from tools.harness.games import hangman_wins, play_boards, play_wordle

_DODDLE = """
import json, sys, time, doddle
solver, start = doddle.Doddle(solver_type="entropy"), time.perf_counter()
boards = (solver(answer=game, guess=["slant"]) for game in json.load(sys.stdin))
print(json.dumps([[board.rows[-1].n for board in boards], time.perf_counter() - start]))
"""


def play(options: Options) -> None:
    print()
    original = load_words("wordle-answers")["word"].tolist()
    familiar = {w for w in wordle.vocabulary().words if wordfreq.zipf_frequency(w, "en") >= 2.5}
    english, usual = options.real_answers("en"), familiar | set(original)
    for name, answers in [
        ("the original answers", original),
        ("English since 2025", english),
    ]:
        describe(name, answers, [play_wordle(answer) for answer in answers], usual)
    dated = pd.read_csv(options.data / "game-en-dated.csv")["word"].tolist()
    opener = wordle.suggest()["word"][0]
    days = range(len(dated) - len(english), len(dated))
    games = [play_wordle(dated[day], opener, past=dated[:day]) for day in days]
    describe("the same, with `past`", english, games, usual)
    for language in "de-ae", "ru":
        answers, known = options.real_answers(language), wordle.vocabulary(language).accepted
        games = [play_wordle(a, language=language) if a in known else [""] for a in answers]
        describe(language, answers, games, set(options.of_game(language, "accepted")))

    everyday = [word for word in load_words("en")["word"][:5000] if len(word) > 3][1::2]
    print(f"hangman.suggest: {hangman_wins(everyday) / len(everyday):.1%} of {len(everyday)} won")
    for name, words in ("de-nouns", load_words("de-nouns")), ("ENABLE", options.words("enable1")):
        unseen = words.sample(frac=0.1, random_state=0)
        seen = words.drop(unseen.index)
        won = hangman.simulate(unseen, strategy="ngram", known=seen, progress=False)["won"]
        print(f"ngram on a held-out tenth of {name}: {won.mean():.1%} won")


def other_games(options: Options) -> None:
    print()
    for name, code, file, lengths, fold in [
        ("La palabra del día", "es", "answers", [5], True),
        ("the same with accents", "es", "accent-answers", [5, 6, 7], False),
        ("укрWordle, five letters", "uk", "answers", [5], True),
        ("укрWordle, six letters", "uk", "answers", [6], True),
    ]:
        path = options.data / f"game-{code}-{file}.txt"
        listed = LANGUAGES[code].with_one_apostrophe(path.read_text(encoding="utf-8")).split()
        answers = [word for word in listed if len(word) in lengths]
        known = [word in wordle.vocabulary(code, len(word), fold=fold).accepted for word in answers]
        print(f"{name}: {mean(known):.1%} of {len(known)} known, {mean(known[1::2]):.1%} held out")
    for code in "es", "uk":
        answers = [word for word in options.real_answers(code) if len(word) == 5]
        fives = wordle.vocabulary(code).accepted
        games = [play_wordle(a, language=code) if a in fives else [""] for a in answers]
        accepted = options.of_game(code, "accepted") if code == "uk" else [*fives]
        describe(code, answers, games, {*accepted, *answers})


def added_game(options: Options) -> None:
    """Of the size of a typical clone: 1,500 answers and 7,800 guesses."""
    dice = random.Random(0)
    guesses = dice.sample(load_words("wordle-guesses")["word"].tolist(), 6300)
    answers = dice.sample(load_words("wordle-answers")["word"].tolist(), 1500)
    add_language("clone", words=guesses, answers=answers)
    advised = wordle.follow_advice(answers, language="clone")["turns"].mean()
    simulated = wordle.simulate(answers, sorted({*guesses, *answers}))["turns"].mean()
    print(f"\nan added game: {advised:.3f} turns by the advice, {simulated:.3f} by `simulate`")


def describe(name: str, answers: list[str], games: list[list[str]], usual: set[str]) -> None:
    won = [len(game) for answer, game in zip(answers, games) if game[-1] == answer]
    odd = mean(not usual.issuperset(game[:-1]) for game in games)
    lost = f"{len(games) - len(won)} of {len(games)} lost"
    print(f"{name}: {mean(won):.3f} turns, {lost}, odd advice in {odd:.1%}", flush=True)


def boards(options: Options) -> None:
    answers, dice = load_words("wordle-answers")["word"].tolist(), random.Random(3)
    play_boards(answers[:2])
    notes = []
    for name, size, count in ("Dordle", 2, 200), ("Quordle", 4, 600), ("Octordle", 8, 80):
        games, start = [dice.sample(answers, size) for _ in range(count)], time.perf_counter()
        turns = {"ours": [play_boards(game) for game in games]}
        ours, theirs = (time.perf_counter() - start) / count, None
        if options.doddle:  # It takes seconds a game, so it gets the first eighth of them.
            command, few = [str(options.doddle), "-c", _DODDLE], count // 8
            played = subprocess.check_output(command, input=json.dumps(games[:few]), text=True)
            turns["Doddle"], spent = json.loads(played)
            turns["ours on the same"], theirs = turns["ours"][:few], spent / few
        row(f"a game of {name}", ours, "Doddle", theirs)
        for who, each in turns.items():
            lost = f"{sum(n > size + 5 for n in each)} of {len(each)} lost"
            notes.append(f"{name}, {who}: {mean(each):.3f} turns, {lost}")
    print("", *notes, sep="\n")
