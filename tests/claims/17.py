# What the text of 17-five-verbs.ipynb states.
assert round(made["?"] / made.drop("?").max()) == 6
assert keep_pattern(russian, "^с.о.а..$").word.iloc[0] == "словарь"
assert "спаниель" in keep_made_from(russian, "апельсин").word.tolist()
assert bee(russian, "б", "ученик").pipe(keep_letters, "ученик").word.iloc[0] == "учебник"
assert hangman(russian, "_о_о_о", "ает").word.iloc[0] == "молоко"

# The exercises, whose solutions have been run.
assert is_stated(1, str(my_count))
(my_word,) = my_words.word
assert is_stated(2, my_word)
