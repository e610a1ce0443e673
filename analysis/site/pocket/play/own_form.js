/** The form that sets a word for a friend. It takes the game's place, so no key can spend a turn. */

import { loadGame } from "pocket/wordle/game.js";
import { toLink } from "pocket/play/own_word.js";
import { part, show, warningFor } from "pocket/page/document.js";
import { readWord, shout } from "pocket/wordle/spelling.js";
import { speech, t } from "pocket/page/texts.js";
import { tag } from "pocket/page/view.js";

export function toggleForm() {
  part("own").hidden = !part("own").hidden;
  part(part("own").hidden ? "friend" : "own-word").focus({ preventScroll: true });
}

export function listenToTheForm() {
  part("own-game").value = speech;
  part("own").addEventListener("input", () => show("own-link", []));
  part("own").addEventListener("submit", (event) => {
    event.preventDefault();
    void makeLink()
      .catch((error) => show("own-link", [tag("p.message.error", [error.message])]))
      .then(() => part("own-link").scrollIntoView({ block: "nearest" }));
  });
}

async function makeLink() {
  const game = part("own-game").value;
  const word = readWord(part("own-word").value, game);
  const link = toLink({ game, word, clue: part("own-clue").value.trim() });
  const { href } = new URL(`#own=${link}`, location.href);
  // First, since a phone lends its clipboard only straight after a tap.
  const copied = await navigator.clipboard?.writeText(href).then(
    () => true,
    () => false,
  );
  const isListed = (await loadGame(game)).lexicon.words.includes(word);
  const doubt = tag("p.message.error", [t("own.unlisted", { word: shout(word, game) })]);
  const made = [
    copied ? t("own.copied") : t("own.made"),
    " ",
    tag("a", [href], { href }),
    warningFor(href),
  ];
  show("own-link", [...(isListed ? [] : [doubt]), tag("p.message", made)]);
}
