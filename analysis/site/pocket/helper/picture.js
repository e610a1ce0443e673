/** A screenshot in the pocket helper, and correcting the tiles that it leaves in doubt. */

import { loadGame } from "pocket/wordle/game.js";
import { selected, session } from "pocket/helper/draw.js";
import { asGame, choice, play, replacesAnUnfinishedGame, switchGame } from "pocket/helper/moves.js";
import { load } from "pocket/page/loading.js";
import { entry, guarded, part, say } from "pocket/page/document.js";
import { SETTINGS } from "pocket/page/settings.js";
import { readWord } from "pocket/wordle/spelling.js";
import { t } from "pocket/page/texts.js";
import { WHOLE_ROW, button } from "pocket/page/view.js";

/** @import { Reading } from "../../../screenshot/read.js" */
/** @import { Row } from "pocket/wordle/rules.js" */

/** The last picture, which is read again if the player switches to its language. @type {Blob | undefined} */
let latest;

/** Take a picture that is chosen, pasted or dropped. */
export function listenForPictures() {
  /** @param {Event} event @param {FileList | null | undefined} files */
  const take = (event, files) => {
    const file = files?.[0];
    if (!file) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void guarded(() => readPicture(file));
  };
  part("picture").addEventListener("change", (event) => {
    take(event, part("picture").files);
    part("picture").value = "";
  });
  document.addEventListener("paste", (event) => take(event, event.clipboardData?.files));
  document.addEventListener("drop", (event) => take(event, event.dataTransfer?.files));
  document.addEventListener("dragover", (event) => event.preventDefault());
}

/** @param {string} code */
export function readPictureIn(code) {
  switchGame(code);
  return latest && readPicture(latest);
}

/** @param {Blob} file */
async function readPicture(file) {
  latest = file;
  const code = session.state.game;
  const { palette } = session.choices; // Not a link's, since the picture may be of another game.
  say(t("picture.reading"));
  const [game, kit] = await Promise.all([loadGame(code), load(`reader/${code}.js`, (x) => x)]);
  const { readFile } = await import(`data:text/javascript,${encodeURIComponent(kit.start)}`);
  /** @type {Reading} */
  const reading = await readFile(file, kit, game.lexicon.words, palette);
  if (file !== latest || code !== session.state.game) return;
  if (!reading.rows) return explain(reading);
  /** @type {Row[]} */
  const rows = reading.rows.map(({ guess, colours }) => [guess, colours]);
  const doubts = reading.rows.map(({ doubts, unsure }) =>
    unsure ? [...doubts, WHOLE_ROW] : doubts,
  );
  session.catchUp(); // The picture replaces any board, and that one is an Undo away.
  const replaces = replacesAnUnfinishedGame(rows);
  const isDoubtful = doubts.flat().length > 0; // As it is if yellow could mean either.
  play({ ...asGame(rows), doubts, unconfirmed: false }, isDoubtful);
  const read = isDoubtful ? "" : t("picture.read", { n: rows.length });
  const remark = reading.mayLackRows ? t("picture.hidden") : read;
  if (replaces) say(`${remark} ${t("replaced")}`.trim(), "message", [choice("undo", "undo")]);
  else say(remark);
}

/** @param {Reading} reading */
function explain({ problem, length = 0, game = "" }) {
  const name = SETTINGS.games[game]?.name ?? "";
  const choices = name ? [button("button", t("switch", { name }), "picture", game)] : [];
  say(t(`picture.${problem}`, { n: length, ...SETTINGS.picture }), "message.error", choices);
}

/** Put the letter that was just typed into the doubtful tile that is selected. */
export function correctTheTile() {
  const { rows, doubts = [], game } = structuredClone(session.state);
  const [row, at] = selected.split(" ").map(Number);
  const letter = [...entry.value.trim()].at(-1);
  const guess = rows[row][0];
  entry.value = "";
  rows[row][0] = readWord(guess.slice(0, at) + letter + guess.slice(at + 1), game);
  doubts[row] = doubts[row].filter((place) => place !== at);
  play({ rows, doubts });
}
