/** What stays in the message area: changed settings, a link's language, an open question, and an assumed win. */

import { SETTINGS } from "pocket/page/settings.js";
import { t } from "pocket/page/texts.js";
import { button, capitals, tag } from "pocket/page/view.js";

/** @import { Session } from "pocket/helper/session.js" */
/** @import { State } from "pocket/wordle/game.js" */
/** @typedef {Pick<State, "game" | "hard" | "palette" | "hints">} Settings */

const NAMES = /** @type {const} */ (["game", "palette", "hard", "hints"]);

/** The settings that the player last saw. @type {Partial<Settings>} */
let seen = {};
/** Those that the last move changed, unasked. @type {(keyof Settings)[]} */
let changed = [];

/** Take these settings as known to the player, who has chosen them. @param {Partial<Settings>} settings */
export function expect(settings) {
  seen = { ...seen, ...settings };
}

/**
 * Find which settings are not as the player last saw or chose them. Another tab's changes add up,
 * since nobody may have read of the earlier ones. @param {State} state
 */
export function noteChanges(state, isFromAnotherTab = false) {
  const earlier = isFromAnotherTab ? changed : [];
  const differs = (/** @type {keyof Settings} */ name) =>
    name in seen && seen[name] !== state[name];
  changed = NAMES.filter((name) => differs(name) || earlier.includes(name));
  expect(state);
}

/** @param {keyof Settings} name @param {Settings} settings */
function described(name, { game, palette, hard, hints }) {
  if (name === "game") return t("setting.game", { name: SETTINGS.games[game].name });
  if (name === "hard") return t(hard ? "setting.hard" : "setting.normal");
  const value = name === "palette" ? t(`palette.${palette}`) : t(`hints.${hints}`);
  return t(`setting.${name}`, { name: value });
}

/** @param {State["rows"]} rows */
const named = (rows) => ({ list: rows.map(([guess]) => capitals(guess)).join(", ") });

/** @param {Session} session @param {boolean} isUndecided Whether the typed words await a choice. */
export function reminders({ state, step, usualGame }, isUndecided) {
  const { borrowed = {}, question, assumed, rows, byLook = [], blank = [] } = step;
  /** @param {string} key @param {(keyof Settings)[]} names */
  const sentence = (key, names) =>
    names.length ? [t(key, { list: names.map((x) => described(x, state)).join(", ") })] : [];
  const lent = changed.filter((name) => name in borrowed);
  // A link's language is expected for as long as the link's game lasts.
  const isUnusual = state.game !== usualGame && !step.borrowed;
  const others = changed.filter((name) => !lent.includes(name) && !(isUnusual && name === "game"));
  const text = [...sentence("settings.changed", others), ...sentence("settings.lent", lent)];
  const last = { word: capitals(rows.at(-1)?.[0] ?? "") };
  // «5 букв» has no green, so rows that have some were not copied from it.
  const areFrom5bukv =
    state.palette === "5bukv" && !byLook.some(([, colours]) => colours.includes("G"));
  const turned = byLook.filter(([, colours]) => areFrom5bukv && colours.includes("Y"));
  return [
    turned.length > 0 &&
      note(t("ask.yellow", named(turned)), { yellow: "ask.yellow.yes", white: "ask.no" }),
    isUndecided && note(t("ask.which"), { another: "ask.another", rows: "ask.rows" }),
    question === "won" && note(t("ask.won", last), { won: "ask.yes", lost: "ask.no" }),
    question === "answer" && note(t("ask.answer")),
    assumed === "only" && note(t("assumed", last), { missed: "assumed.no" }),
    assumed === "last" && note(t("review.answer", last), { unsolved: "review.notWon" }),
    blank.length > 0 && note(t("review.blank", named(blank)), { coloured: "doubt.trust" }),
    text.length > 0 && note(text.join(" ")),
    isUnusual && whichLanguage(state.game, usualGame),
  ].filter((part) => part !== false);
}

/** @param {string} shown @param {string} usual */
function whichLanguage(shown, usual) {
  const nameOf = (/** @type {string} */ game) => ({ name: SETTINGS.games[game].name });
  const back = button("button", t("switch", nameOf(usual)), "language", usual);
  const stay = button("button", t("language.keep"), "language", shown);
  return tag("p.message", [t("language.unusual", nameOf(shown)), " ", back, " ", stay]);
}

/** @param {string} text @param {Record<string, string>} replies Each button's action, with the key of its text. */
function note(text, replies = {}) {
  const buttons = Object.entries(replies).map(([action, key]) =>
    button("button", t(key), action, ""),
  );
  return tag("p.message", [text, ...buttons.flatMap((each) => [" ", each])]);
}
