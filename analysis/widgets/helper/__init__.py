"""The parts of the Wordle helper. `widget.py` puts them together."""
