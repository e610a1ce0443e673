"""Taking in other people's lists: all that is behind `read_words` and `add_language`."""
