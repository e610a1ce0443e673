"""Whole games, played by the advice as a person would."""

from typing import Any

from analysis import hangman, wordle


def play_wordle(answer: str, first: str = "", **options: Any) -> list[str]:
    rows: list[tuple[str, str]] = []
    while len(rows) < 6 and (not rows or rows[-1][0] != answer):
        guess = first if first and not rows else wordle.suggest(rows, **options)["word"][0]
        rows.append((guess, wordle.feedback(guess, answer)))
    return [guess for guess, _ in rows]


def play_boards(answers: list[str]) -> int:
    """The turns taken."""
    histories: dict[str, list[tuple[str, str]]] = {answer: [] for answer in answers}
    played: list[str] = []
    while unsolved := set(answers) - set(played):
        played.append(guess := wordle.suggest_boards(histories.values(), n=1)["word"][0])
        for answer in unsolved:
            histories[answer].append((guess, wordle.feedback(guess, answer)))
    return len(played)


def hangman_wins(words: list[str]) -> int:
    letters: dict[tuple[str, str], str] = {}
    games = [hangman.Game(word) for word in words]
    for game in games:
        while not game.over:
            if (seen := (game.board, game.wrong)) not in letters:
                letters[seen] = hangman.suggest(*seen)["let"][0]
            game.guess(letters[seen])
    return sum(game.won for game in games)
