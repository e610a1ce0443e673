"""Real games, played move by move, to check the solvers against."""

from functools import cache

from hypothesis import strategies as st

from analysis import hangman, wordle

mixed_lists = st.lists(
    st.text("abcde", min_size=1, max_size=4), min_size=1, max_size=25, unique=True
)


def wrong_letters(word, choose):
    """Play one real game to its end."""
    game = hangman.Game(word, lives=100)
    while not game.won:
        game.guess(choose(game))
    return game.wrong


feedback = cache(wordle.feedback)


def replay(strategy, answers, guesses, hard, max_turns=6):
    """The total, after checking that every game is legal and won in time."""
    total = 0
    for answer in answers:
        played = strategy.play(answer)
        rows = [(guess, feedback(guess, answer)) for guess in played]
        assert played[-1] == answer
        assert len(played) <= max_turns
        assert set(played) <= guesses
        assert not hard or not any(
            wordle.hard_mode_violation(guess, rows[:at]) for at, guess in enumerate(played)
        )
        total += len(played)
    return total
