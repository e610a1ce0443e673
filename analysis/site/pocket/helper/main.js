/** The pocket helper: what each tap does, and how the page opens. */

import { fromAddress, toAddress } from "pocket/helper/address.js";
import {
  MENUS,
  draw,
  drawRows,
  drawTyped,
  game,
  line,
  select,
  selected,
  session,
  showMoreWords,
  showTheReview,
  touched,
} from "pocket/helper/draw.js";
import {
  addRows,
  askForTheAnswer,
  catchUp,
  choice,
  confirmColours,
  enter,
  guessesOnTheBoard,
  lookBack,
  move,
  playedGame,
  refresh,
} from "pocket/helper/moves.js";
import { correctTheTile, listenForPictures, readPictureIn } from "pocket/helper/picture.js";
import { copy, entry, guarded, listen, onReturn, part, say } from "pocket/page/document.js";
import { guessesIn } from "pocket/wordle/reading.js";
import { hasTiles } from "pocket/wordle/shares.js";
import { plain, readWord } from "pocket/wordle/spelling.js";
import { Refusal, t } from "pocket/page/texts.js";

/** @type {import("pocket/page/document.js").Actions} */
const ACTIONS = {
  enter: () => enter(entry.value),
  play(word) {
    const isTheOnly =
      game
        ?.candidates(session.state)
        .map((at) => game?.lexicon.words[at])
        .join() === word;
    enter(word, isTheOnly ? "22222" : "");
  },
  review() {
    const { state } = session;
    const typed = entry.value.trim();
    const more = guessesIn(typed, state) ?? (typed ? [readWord(typed, state.game)] : []);
    const isWhole = more.length > 1 && more[0] === state.rows[0]?.[0];
    const guesses = isWhole ? more : [...guessesOnTheBoard(), ...more];
    lookBack(guesses, guesses.at(-1));
  },
  unsolved: () => addRows(guessesOnTheBoard().join("\n"), "", { ...session.state, rows: [] }),
  another: () => playedGame(guessesIn(entry.value, session.state) ?? []),
  rows: () => addRows((guessesIn(entry.value, session.state) ?? []).join("\n"), ""),
  showReview: showTheReview,
  lost: askForTheAnswer,
  confirm: confirmColours,
  colour(value) {
    const [row, at] = value.split(" ").map(Number);
    const isDoubtful = session.state.doubts?.[row]?.includes(at);
    if (isDoubtful && touched !== value) return awaitALetter(value);
    const rows = structuredClone(session.state.rows);
    const colours = rows[row][1];
    rows[row][1] = colours.slice(0, at) + "YG-"["-YG".indexOf(colours[at])] + colours.slice(at + 1);
    move(() => session.goTo({ rows }), isDoubtful ? value : "");
  },
  letter: () => awaitALetter(touched),
  remove: (row) => move(() => session.goTo(session.without((_, at) => at === Number(row)))),
  strike(given) {
    if (!(given || entry.value)) throw new Refusal("error.strike");
    const word = readWord(given || entry.value, session.state.game);
    move(() => {
      session.strike(word);
      if (!given) entry.value = "";
    });
  },
  restore: (words) => move(() => session.restore(words.split(" "))),
  switch(code) {
    move(() => session.switchGame(code));
    if (entry.value.trim()) enter(entry.value);
  },
  more: showMoreWords,
  picture: readPictureIn,
  palette: (name) => move(() => session.answerThePalette(name)),
  trust: () => move(() => session.goTo({ doubts: [] })),
  clear: () => move(() => session.newGame()),
  undo: () => move(() => session.undo()),
  redo: () => move(() => session.redo()),
  line: () => copy(line, t("copy.line")),
  share() {
    const { state } = session;
    const url = new URL(toAddress(state), location.href).href;
    return copy(url, state.rows.length ? t("copy.spoils") : t("copy.link"));
  },
};

/** @param {string} tile */
function awaitALetter(tile) {
  select(tile, true);
  entry.value = "";
  drawRows();
  drawTyped();
}

function openAddress() {
  try {
    const address = fromAddress(location.hash);
    const isOwn = history.state?.own;
    const differs = isOwn ? session.reopen(address) : session.follow(address);
    if (isOwn && !address.rows && !differs) session.moveOn();
    refresh();
    if (differs && isOwn) say(t("newer"));
    else if (differs) say(t("address.replaced"), "message", [choice("undo", "undo")]);
  } catch (error) {
    const reason = error instanceof Error ? error.message : "";
    void guarded(draw);
    say(t("address.damaged", { reason }), "message.error");
  }
}

/** @param {HTMLInputElement} control */
function choose({ id, value, checked }) {
  session.catchUp(); // A setting replaces no row, so it is made on the newest game.
  if (id === "game") move(() => session.switchGame(value));
  else move(() => session.change({ [id]: id === "hard" ? checked : value }));
}

const onTyped = () => (selected && entry.value.trim() ? guarded(correctTheTile) : drawTyped());
listen(ACTIONS, onTyped, draw);
listenForPictures();
for (const id of [...MENUS, "hard"]) part(id).addEventListener("change", () => choose(part(id)));
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  void guarded(() => {
    const tiled = hasTiles(plain(text));
    // The box would run the lines together.
    if (!tiled && !/[\r\n]/.test(text.trim())) return entry.focus({ preventScroll: true });
    event.preventDefault();
    if (tiled) enter(entry.value, text);
    else enter(text);
  });
});
addEventListener("hashchange", openAddress);
onReturn(catchUp);
openAddress();
