/** The board, keyboard and words of both pages, with the widgets' classes. Text is only set as text. */

import { LENGTH } from "pocket/wordle/rules.js";
import { SETTINGS } from "pocket/page/settings.js";
import { shout } from "pocket/wordle/spelling.js";
import { t } from "pocket/page/texts.js";

/** @import { Row, hardModeFault } from "pocket/wordle/rules.js" */
/** @typedef {Node | string} Part */

let gameShown = "";

/** Set the colours and the capitals of all that is drawn next. @param {Element} page @param {{game: string, palette: string}} look @param {boolean} over */
export function dress(page, { game, palette }, over) {
  page.className = `wg wg-${palette}${over ? " over" : ""}`;
  gameShown = game;
}

/** @param {string} text */
export const capitals = (text) => shout(text, gameShown);

/** @param {string} name Like "div.note". @param {Part[]} content @param {Record<string, string>} attributes */
export function tag(name, content = [], attributes = {}) {
  const [kind, ...classes] = name.split(".");
  const element = document.createElement(kind);
  element.classList.add(...classes.map((each) => `wg-${each}`));
  for (const [key, value] of Object.entries(attributes))
    if (value) element.setAttribute(key, value);
  element.append(...content);
  return element;
}

/** Replace only what differs, so that the rest needs no new layout. @param {Element} box @param {Part[]} content */
export function patch(box, content) {
  const before = [...box.childNodes];
  content.forEach((part, at) => {
    const old = before[at];
    if (!old) box.append(part);
    else if (
      old instanceof Element &&
      part instanceof Element &&
      old.cloneNode().isEqualNode(part.cloneNode())
    ) {
      if (!old.isEqualNode(part)) patch(old, [...part.childNodes]);
    } else old.replaceWith(part);
  });
  for (const extra of before.slice(content.length)) extra.remove();
}

/** @param {string} style @param {string} text @param {string} action @param {string} value */
export const button = (style, text, action, value, label = "", more = {}) =>
  tag(`button.${style}`, [text], {
    "data-action": action,
    "data-value": value,
    "aria-label": label,
    ...more,
  });

/** In a row's doubts, this stands for the row as a whole. */
export const WHOLE_ROW = -1;

/**
 * The rows that have been played. `doubts` are each row's places that a picture left unclear.
 * @param {Row[]} rows @param {boolean} editable @param {number[][]} doubts
 * @param {string} selected The row and place of the doubtful tile that the next letter goes into.
 */
export function board(rows, editable, doubts = [], selected = "") {
  return rows.map(([guess, colours], row) => {
    /** @param {number} at */
    const doubt = (at) =>
      selected === `${row} ${at}` ? "selected" : doubts[row]?.includes(at) ? "marked" : "";
    const tiles = [...capitals(guess)].map((letter, at) => {
      const label = [letter, t(`colour.${colours[at]}`), ...(doubt(at) ? [t("doubt")] : [])].join(
        ", ",
      );
      const look = { "data-colour": colours[at], "data-doubtful": doubt(at) };
      return editable
        ? button("tile", letter, "colour", `${row} ${at}`, label, look)
        : tag("span.tile", [letter], {
            ...look,
            role: "img",
            "aria-label": label,
            style: `--at: ${at}`,
          });
    });
    const remove = button("icon", "✕", "remove", `${row}`, t("row.remove", { row: row + 1 }));
    const parts = [tag("span.side"), ...tiles, tag("span.side", editable ? [remove] : [])];
    const label = t("row", { row: row + 1, word: capitals(guess) });
    return tag("div.row", parts, {
      role: "group",
      "aria-label": label,
      "data-doubtful": doubt(WHOLE_ROW),
    });
  });
}

/** The tiles of the row in play. @param {string} typed */
export function draft(typed) {
  const letters = [...capitals(typed)];
  return Array.from({ length: LENGTH }, (_, at) => {
    if (letters[at]) return tag("span.tile.filled", [letters[at]]);
    return tag(at === letters.length ? "span.tile.next" : "span.tile");
  });
}

/** @param {number} count */
export const emptyRows = (count) =>
  Array.from({ length: count }, () =>
    tag(
      "div.row",
      Array.from({ length: LENGTH }, () => tag("span.tile")),
    ),
  );

/** @param {string} game @param {Row[]} rows @param {string} extra A space or a dot. */
export function keyboard(game, rows, extra) {
  const seen = rows.flatMap(([guess, colours]) => [...guess].map((x, at) => x + colours[at]));
  const unfocused = { tabindex: "-1" };
  const lines = SETTINGS.games[game].keyboard.map((line) =>
    [...line].map((letter) => {
      const colour = [..."GY-"].find((x) => seen.includes(letter + x)) ?? "";
      const label = colour && `${capitals(letter)}, ${t(`colour.${colour}`)}`;
      return button("key", capitals(letter), "key", letter, label, {
        "data-colour": colour,
        ...unfocused,
      });
    }),
  );
  const [sign, name] = extra === " " ? ["␣", t("key.space")] : [extra, t("key.any")];
  (lines[1] ?? lines[0]).push(button("key", sign, "key", extra, name, unfocused));
  lines.at(-1)?.unshift(button("key.wide", t("key.enter"), "enter", "", "", unfocused));
  lines.at(-1)?.push(button("key.wide", "⌫", "erase", "", t("key.erase"), unfocused));
  return lines.map((keys) => tag("div.row", keys));
}

/** @param {string} title @param {string[]} words @param {string} action */
export function chips(title, words, action, faint = false, most = Infinity) {
  const shown = words.slice(0, most).map((word) => button("chip", capitals(word), action, word));
  if (words.length > most)
    shown.push(button("chip", t("more", { n: words.length - most }), "more", `${most}`));
  const group = tag(`div.chips${faint ? ".faint" : ""}`, shown, {
    role: "group",
    "aria-label": title,
  });
  return words.length ? [tag("p.note", [title]), group] : [];
}

/** @param {string} guess @param {NonNullable<ReturnType<typeof hardModeFault>>} fault */
export function hardModeReason(guess, { letter, place, n }) {
  const values = { word: capitals(guess), letter: capitals(letter), place, n };
  return place ? t("hard.place", values) : t("hard.letter", values);
}
