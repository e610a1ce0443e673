/** The pocket helper: what each tap does, and how the page opens. */

import { fromAddress, toAddress } from "pocket/helper/address.js";
import {
  MENUS,
  draw,
  drawRows,
  drawTyped,
  line,
  select,
  selected,
  session,
  showMoreWords,
  showTheReview,
  touched,
} from "pocket/helper/draw.js";
import {
  NO_COLOURS,
  addRows,
  askForTheAnswer,
  beyondTheBoard,
  catchUp,
  change,
  choice,
  confirmColours,
  enter,
  guessesOnTheBoard,
  lookBack,
  makeYellow,
  missed,
  move,
  playOffered,
  playedGame,
  refresh,
  switchGame,
  undecided,
  unsolved,
} from "pocket/helper/moves.js";
import { correctTheTile, listenForPictures, readPictureIn } from "pocket/helper/picture.js";
import { expect, reminders } from "pocket/helper/reminders.js";
import {
  copy,
  entry,
  guarded,
  listen,
  onReturn,
  part,
  remindWith,
  say,
} from "pocket/page/document.js";
import { guessesIn } from "pocket/wordle/reading.js";
import { SETTINGS } from "pocket/page/settings.js";
import { hasTiles } from "pocket/wordle/shares.js";
import { plain, readWord } from "pocket/wordle/spelling.js";
import { Refusal, t } from "pocket/page/texts.js";
import { button, capitals } from "pocket/page/view.js";

/** @type {import("pocket/page/document.js").Actions} */
const ACTIONS = {
  enter: () => enter(entry.value),
  play: playOffered,
  missed,
  review() {
    const { state } = session;
    const typed = entry.value.trim();
    const more = guessesIn(typed, state) ?? (typed ? [readWord(typed, state.game)] : []);
    const guesses = [...guessesOnTheBoard(), ...(more.length > 1 ? beyondTheBoard(more) : more)];
    lookBack(guesses, guesses.at(-1));
  },
  won: () => lookBack(guessesOnTheBoard(), guessesOnTheBoard().at(-1)),
  unsolved,
  coloured: () => move(() => session.goTo({ blank: [] })),
  another: () => playedGame(guessesIn(entry.value, session.state) ?? [], NO_COLOURS),
  rows: () => addRows(beyondTheBoard(guessesIn(entry.value, session.state) ?? []).join("\n"), ""),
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
    move(() => session.goTo({ rows }, true), isDoubtful ? value : "");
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
    if (switchGame(code, true)) say(t("replaced"), "message", [choice("undo", "undo")]);
    else if (entry.value.trim()) enter(entry.value);
  },
  language: (code) => switchGame(code),
  more: showMoreWords,
  picture: readPictureIn,
  palette: (palette) => change({ palette }),
  yellow: makeYellow,
  white: () => move(() => session.goTo({ byLook: [] })),
  trust: () => move(() => session.goTo({ doubts: [] })),
  clear: () => move(() => session.newGame()),
  undo: () => move(() => session.undo()),
  redo: () => move(() => session.redo()),
  line: () => copy(line, t("copy.line")),
  share() {
    const { state } = session;
    const url = new URL(toAddress(session), location.href).href;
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

/** A sentence on the words that a link has struck out, or "". */
function lentWords() {
  const { lent = [] } = session.step;
  const [first = ""] = lent;
  const key = lent.length > 1 ? "address.struck.many" : "address.struck.one";
  return first && t(key, { word: capitals(first), more: lent.length - 1 });
}

const formerPalettes = () =>
  session.formerPalettes
    .map(([game, palette]) => `${t(`palette.${palette}`)} (${SETTINGS.games[game].name})`)
    .join(", ");

/** Earlier releases wrote "standard" into every address, so that is nobody's wish. @param {string} [palette] */
const isUnused = (palette = "standard") => ![session.state.palette, "standard"].includes(palette);

/** @param {string} [palette] */
function offerThePalette(palette = "") {
  const name = t(`palette.${palette}`);
  const use = button("button", t("palette.use", { name }), "palette", palette);
  say(t("address.palette", { name }), "message", [use]);
}

/** @param {Event} [event] There is none when the page has just loaded. */
function openAddress(event) {
  try {
    const address = fromAddress(location.hash);
    const former = formerPalettes();
    const isOwn = history.state?.own;
    if (isOwn && event) session.retrace(address);
    let differs = isOwn ? session.reopen(address) : session.follow(address);
    if (isOwn && session.moveOn()) differs = false;
    refresh();
    if (differs && isOwn && !session.step.from) say(t("newer"));
    else if (differs)
      say(`${t("address.replaced")} ${lentWords()}`.trim(), "message", [choice("undo", "undo")]);
    else if (former) say(t("palette.former", { list: former }));
    else if (!isOwn && !address.rows && isUnused(address.palette)) offerThePalette(address.palette);
    else if (!isOwn) say(lentWords());
  } catch (error) {
    const reason = error instanceof Error ? error.message : "";
    void guarded(draw);
    say(t("address.damaged", { reason }), "message.error");
  }
}

/** @param {HTMLInputElement} control */
function choose({ id, value, checked }) {
  session.catchUp(); // A setting replaces no row, so it is made on the newest game.
  if (id === "game") switchGame(value);
  else change({ [id]: id === "hard" ? checked : value });
}

function onTyped() {
  if (selected && entry.value.trim()) void guarded(correctTheTile);
  else if (undecided) refresh();
  else drawTyped();
}

entry.value = undecided?.words ?? entry.value;
// A reload shows the language that this tab had, so that is no change.
expect(
  session.isFirstVisit || history.state?.own
    ? session.choices
    : { ...session.choices, game: session.game },
);
remindWith(() => reminders(session, Boolean(undecided)));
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
onReturn(() => {
  catchUp();
  if (session.moveOn()) refresh();
});
openAddress();
