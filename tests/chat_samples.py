"""Small pieces of a chat."""

WIN = "\n\n🟨⬛⬛⬛🟩\n🟩🟩🟩🟩🟩\n"


LOSS = "\n\n" + "⬛🟨⬛⬛🟩\n" * 6


FAMILY = f"Ann: Wordle 900 X/6{LOSS}Bob: Wordle 900 2/6{WIN}"
