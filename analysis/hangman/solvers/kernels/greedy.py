"""The greedy guesser: the letter that the most remaining words contain."""

import numpy as np

from analysis.hangman.solvers.kernels.groups import different_letters, split
from analysis.plumbing.compiled import Array, as_int, kernel
from analysis.plumbing.memo import NO_MOVE


@kernel
def play_greedy(
    reveals: Array, known: int, moves: Array, fallback: Array, tally: Array, stop: Array
) -> None:
    """Fill in `moves` for every word at once: words share a game until a guess tells them apart.

    The guesser knows the first `known` words. Moves already planned for them are followed. When
    no known word fits, it goes through the letters in `fallback`.
    """
    n, letters = reveals.shape
    words, ordered = np.arange(n).astype(np.int32), np.empty(n, np.int32)
    starts, counts = np.empty(n + 2, np.int32), np.empty(letters, np.int32)
    hidden = different_letters(reveals)
    waiting = [(0, n, 0)]
    while waiting and not stop[0]:
        start, end, step = waiting.pop()
        group = words[start:end]
        leader = group[0]  # Splitting keeps the order, so a known word leads if any is left.
        letter = as_int(moves[leader, step] if leader < known else NO_MOVE)
        if letter == NO_MOVE:
            counts[:] = 0
            for word in group:
                if word < known:
                    for each in range(letters):
                        counts[each] += reveals[word, each] != 0
            for earlier in moves[leader, :step]:
                counts[earlier] = -1
            if len(group) == 1 and leader < known:
                for each in range(letters):
                    if counts[each] > 0:
                        moves[leader, step] = each
                        step += 1
                continue
            letter = as_int(counts.argmax())
            if counts[letter] == 0:
                letter = as_int(fallback[counts[fallback].argmax()])
        for part in range(split(reveals, group, letter, tally, ordered, starts)):
            first = start
            for word in ordered[starts[part] : starts[part + 1]]:
                moves[word, step] = letter
                hidden[word] -= part > 0
                words[start] = word
                start += hidden[word] > 0
            if start > first:
                waiting.append((first, start, step + 1))
