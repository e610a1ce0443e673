"""The charts of the games. Each needs a solver."""

from typing import Any

import pandas as pd

from analysis import hangman, nonsurdle, plots, squares, wordle
from analysis.figures.letters import Charts, OwnWords, caption, commonest
from analysis.filters import make_wordles
from analysis.letters import letter_freqs
from analysis.markov import END, START, MarkovChain
from analysis.plots.letters import MAX_LETTERS
from analysis.plumbing.notices import notify
from analysis.wordle.rules import MAX_LENGTH
from analysis.words import Words, load_words
from analysis.words.spelling import counted

_OWN_WORDLES = 3000


def charts_of(group: str, own: OwnWords | None, lives: int) -> Charts:
    if group == "hangman":
        return _hangman_charts(own, lives)
    return {"wordle": _wordle_charts, "nonsurdle": _nonsurdle_charts, "squares": _square_charts}[
        group
    ](own)


def _wordle_charts(own: OwnWords | None) -> Charts:
    if own is None:
        yield from _bundled_wordle(load_words("wordle-answers"), load_words("wordle-guesses"))
        return
    lengths = own.table["word"].map(len)
    playable = lengths[lengths <= MAX_LENGTH]
    if not len(playable):
        notify(f"There are no Wordle charts, since no word has {MAX_LENGTH} letters or fewer.")
    else:
        length = 5 if (playable == 5).any() else int(playable.mode().iloc[0])
        wordles, which = commonest(own.table, length, _OWN_WORDLES)
        source = caption(own.name, which)
        title = f"Turns taken on {len(wordles):,} words of {length} letters"
        played = {"entropy": wordle.simulate(wordles, wordles)}
        yield "turns", plots.turn_bars(played, title=title, source=source)
        ranked = wordle.rank_guesses(wordles)
        yield (
            "frequency-against-entropy",
            plots.frequency_against_entropy(ranked, wordles, source=source),
        )


def _hangman_charts(own: OwnWords | None, lives: int) -> Charts:
    if own is not None:
        yield from _hangman_study(own.table, _whole(own), lives)
        return
    lists = {"German": "de-nouns", "English": "en", "Russian": "ru-nouns"}
    languages = {language: load_words(name) for language, name in lists.items()}
    nouns = languages["German"].query("word.str.len() > 1")
    source = f"The {len(nouns):,} German nouns of two letters or more"
    yield from _hangman_study(nouns, source, lives)
    yield from _rival_charts(languages, lives)


def _nonsurdle_charts(own: OwnWords | None) -> Charts:
    if own is not None:
        letters = sorted(letter_freqs(own.table)["let"].head(MAX_LETTERS))
        table = (
            MarkovChain(own.table, order=1).transitions().loc[[START, *letters], [*letters, END]]
        )
        yield "transitions", plots.transition_heatmap(table, source=_whole(own))
        return
    wordles = make_wordles(load_words("en"))
    table = MarkovChain(wordles, order=1).transitions()
    source = f"English: all {len(wordles):,} different words of 5 letters"
    yield "transitions", plots.transition_heatmap(table, source=source)
    games: dict[str, Words] = {
        "Wordle's 2,315": load_words("wordle-answers"),
        "6,000 real words": load_words("wordle-guesses").head(6000),
        "Nonsurdle's 6,000": nonsurdle.daily_puzzle("2026-01-01").dictionary,
    }
    played = {name: wordle.simulate(words, words) for name, words in games.items()}
    source = "Every word of each list, played by the entropy rule"
    yield "turns-nonsurdle", plots.turn_bars(played, source=source)


def _square_charts(own: OwnWords | None) -> Charts:
    """A list of one's own has none."""
    if own is not None:
        return
    lists = {name: load_words(name) for name in ("en", "en-large", "ru-nouns")}
    for name, letters, listed in [
        ("3", "aaaceegtt", "en"),
        ("6", "aaacccceeeeeeeeiillmrrrrrrssssttttuu", "en-large"),
        ("7", "aaaaaaaaabbeeeeeeedddddggmmlloooonnssssrrrruvvyyy", "en-large"),
        ("ru", squares.make_puzzle(5, lists["ru-nouns"], seed=1).letters, "ru-nouns"),
    ]:
        rows = next(squares.solve_square(letters, lists[listed]))
        source = f"The {listed} list, {len(lists[listed]):,} words"
        yield f"square-{name}", plots.word_square(rows, source=source)


def _whole(own: OwnWords) -> str:
    _, which = commonest(own.table, None, None)
    return caption(own.name, which)


def _bundled_wordle(answers: pd.DataFrame, guesses: pd.DataFrame) -> Charts:
    for name, words, kind, played, answer in [
        ("en", answers, "answers of Wordle", "slate crane brave", "grade"),
        ("ru", make_wordles(load_words("ru")), "Russian words", "океан слива маляр малыш", "малыш"),
    ]:
        history = [(guess, wordle.feedback(guess, answer)) for guess in played.split()]
        turns = wordle.narrowing(words, history)
        source = f"One game, among {len(words):,} {kind}"
        yield f"words-left-{name}", plots.words_left(turns, source=source)
    reviewed = wordle.review("adieu storm grill brick", "brick")
    source = "One game, among all the accepted words"
    yield "turns-lost", plots.turns_lost(reviewed, source=source)
    yield "skill-and-luck", plots.skill_and_luck(reviewed, source=source)
    source = f"Wordle's {len(answers):,} answers and {len(guesses):,} accepted guesses"
    ranked = wordle.rank_guesses(answers, guesses)
    scatter = plots.frequency_against_entropy(ranked, answers, source=source)
    yield "frequency-against-entropy", scatter
    measures = "entropy", "expected", "worst", "groups"
    rules = {by: wordle.simulate(answers, guesses, by=by) for by in measures}
    yield "turns-by-rule", plots.turn_bars(rules, source=source)
    tarse = wordle.solve_optimal(answers, guesses, first="tarse")
    yield "strategy-tree", plots.strategy_tree(tarse, source=source)
    rivals = {"optimal from TARSE": tarse.turns(), "entropy": rules["entropy"]}
    yield "turns-optimal", plots.turn_bars(rivals, source=source)
    familiar = wordle.vocabulary().table.query("familiar")
    slate = wordle.solve_optimal(answers, familiar, first="slate")
    source = f"Wordle's {len(answers):,} answers, played in familiar words"
    yield "second-guesses", plots.second_guesses(slate, source=source)


def _rival_charts(languages: dict[str, pd.DataFrame], lives: int) -> Charts:
    def summary(words: pd.DataFrame, **options: Any) -> pd.DataFrame:
        return hangman.summarise(hangman.simulate(words, lives=lives, **options))

    greedy = {name: summary(words) for name, words in languages.items()}
    source = _with_lives("Greedy on German and Russian nouns, and on English words", lives)
    yield "hangman-languages", plots.by_length(_from_two_letters(greedy), longest=12, source=source)
    nouns = languages["German"]
    rivals = {
        "greedy": greedy["German"],
        "search": summary(nouns, strategy="search"),
        "greedy, length untold": summary(nouns, length_known=False),
    }
    source = _with_lives("The German nouns of each length", lives)
    beyond = plots.by_length(_from_two_letters(rivals), longest=12, source=source)
    yield "hangman-beyond-greedy", beyond
    one_life = hangman.summarise(hangman.simulate(nouns, lives=1)).assign(lives=1)
    title = "The study's ending: one life from nine letters"
    source = _with_lives("Greedy on the German nouns of each length", 1)
    ending = one_life[one_life["length"].between(9, 12)]
    yield "hangman-one-life", plots.gallows_row(ending, title=title, source=source)


def _with_lives(source: str, lives: int) -> str:
    return f"{source}, with {counted(lives, 'life', 'lives')}"


def _from_two_letters(summaries: dict[str, pd.DataFrame]) -> dict[str, pd.DataFrame]:
    """A dictionary lists the names of the letters as nouns, but nobody would set one."""
    return {name: table[table["length"] > 1] for name, table in summaries.items()}


def _hangman_study(words: pd.DataFrame, listed: str, lives: int) -> Charts:
    source = _with_lives(listed, lives)
    strategies = "greedy", "frequency", "alphabetical"
    results = {name: hangman.simulate(words, strategy=name, lives=lives) for name in strategies}
    summaries = {name: hangman.summarise(table) for name, table in results.items()}
    longest = int(summaries["greedy"]["length"].head(20).max())
    yield "hangman-wins", plots.by_length(summaries, longest=longest, source=source)
    unending = f"{listed}, each played until it is found"
    yield "hangman-misses", plots.by_length(summaries, "misses", longest=longest, source=unending)
    if not results["greedy"]["won"].all():
        yield (
            "hangman-lost-letters",
            plots.lost_letter_bars(hangman.lost_letters(results["greedy"]), source=source),
        )
    fair = hangman.dynamic_lives(results["greedy"]).head(12)
    yield "hangman-lives", plots.gallows_row(fair, source=listed)
