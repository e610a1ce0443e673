/** What analysis/site/export.py puts in the page. */

/**
 * @typedef {object} Spelling
 * @property {string} name In its own language.
 * @property {string} alphabet
 * @property {string[]} keyboard
 * @property {string[][]} folds Each letter, with what the game writes for it.
 * @property {string} direction That of its writing: "ltr" or "rtl".
 * @property {boolean} people Whether a review can say how people would fare.
 */
/**
 * @typedef {object} Settings
 * @property {Record<string, Spelling>} games
 * @property {Record<string, {example: string, tiles: string, spellings: string[]}>} palettes
 * @property {string} tiles Every emoji that is a colour.
 * @property {string} squares Those of them that are not hearts.
 * @property {Record<string, string>} codes Such as green_square, with its emoji.
 * @property {string[]} hints The levels, from the least.
 * @property {number[]} verdicts The most turns lost for each.
 * @property {number[][]} ahead By the turns left and a word's rank in its group: the turns it takes.
 * @property {number} loss The extra turns that a lost game counts for.
 * @property {number} turns
 * @property {number} mostRows
 * @property {{megabytes: number, megapixels: number}} picture The most that one may have.
 * @property {{languages: string[], firstDay: string, version: number, words: number}} nonsurdle
 * @property {Record<string, Record<string, string | Record<string, string>>>} texts
 */

/** @type {Settings} */
export const SETTINGS = JSON.parse(document.getElementById("settings")?.textContent ?? "");
