/** What both pages do with the document: draw, report, and listen to taps and keys. */

import { LENGTH } from "pocket/wordle/rules.js";
import { SETTINGS } from "pocket/page/settings.js";
import { Refusal, switchSpeech, t, translatePage } from "pocket/page/texts.js";
import { button, draft, emptyRows, keyboard, patch, tag } from "pocket/page/view.js";

/** @import { Row } from "pocket/wordle/rules.js" */
/** @import { Part } from "pocket/page/view.js" */
/** @typedef {Record<string, (value: string) => unknown>} Actions */

const DOUBLE_TAP = { milliseconds: 450, pixels: 30 };
/** These may be tapped again at once, since they leave their button where it was. */
const REPEATABLE = ["key", "erase", "colour", "undo", "redo", "menu"];
/** The buttons of a question about what is typed, which is withdrawn when that changes. */
const ABOUT_THE_TEXT = "[data-action=switch]";

/** @param {string} id */
export const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
export const page = part("helper");
export const entry = part("entry");

/** Redraw a part, and keep the focus where it was. @param {string} id @param {Part[]} content */
export function show(id, content) {
  const box = part(id);
  const buttons = () => [...box.querySelectorAll("button")];
  const focused = buttons().findIndex((each) => each === document.activeElement);
  patch(box, content);
  if (focused >= 0) (buttons()[focused] ?? page).focus({ preventScroll: true });
}

/** What the page shows below every message. @type {() => Part[]} */
let reminders = () => [];

/** @param {() => Part[]} draw */
export function remindWith(draw) {
  reminders = draw;
}

/** @param {Part[]} choices Buttons that answer the message. */
export function say(text = "", kind = "message", choices = []) {
  const more = choices.flatMap((choice) => [" ", choice]);
  show("message", [...(text ? [tag(`p.${kind}`, [text, ...more])] : []), ...reminders()]);
  if (text) reveal();
}

/** A button that goes to this game, if the site has it. @param {string | undefined} game */
export function switchTo(game = "") {
  const name = SETTINGS.games[game]?.name;
  return name ? [button("button", t("switch", { name }), "switch", game)] : [];
}

/** @param {() => unknown} work */
export async function guarded(work) {
  try {
    await work();
  } catch (error) {
    const offer = error instanceof Refusal ? error.offer : "";
    say(error instanceof Error ? error.message : String(error), "message.error", switchTo(offer));
  }
}

/** Scroll the results back to their top, where the message and the best guess are. */
export function reveal() {
  const results = part("results");
  if (results.scrollTop) results.scrollTop = 0;
}

/**
 * Draw the board with all its rows, and the keyboard.
 * @param {Row[]} rows @param {Part[]} drawn The same rows as tiles. @param {string} game @param {boolean} over
 */
export function drawBoard(rows, drawn, game, over) {
  const hasDraft = !over && rows.length < SETTINGS.turns;
  show("rows", drawn);
  show("spare", emptyRows(Math.max(0, SETTINGS.turns - rows.length - Number(hasDraft))));
  show("keyboard", keyboard(game, rows, page.dataset.extraKey ?? " "));
  part("grid").dir = SETTINGS.games[game].direction;
  part("draft").hidden = !hasDraft;
  entry.classList.toggle("aside", !hasDraft);
  entry.style.setProperty("--row", `${rows.length}`);
  if (rows.length > SETTINGS.turns)
    part("rows").lastElementChild?.scrollIntoView({ block: "nearest" });
}

/** Put what is typed into the tiles. Anything longer than a word shows as text. @param {string} spelt */
export function drawDraft(spelt) {
  const fitsTheTiles = !part("draft").hidden && /^[\p{L}.?_]{0,5}$/u.test(spelt);
  show("draft", draft(fitsTheTiles ? spelt : ""));
  entry.classList.toggle("shown", Boolean(entry.value) && !fitsTheTiles);
}

/** Show a button only when it applies. One in the toolbar keeps its place. @param {string} id @param {unknown} applies */
export function offer(id, applies) {
  const control = part(id);
  if (!applies && control === document.activeElement) page.focus({ preventScroll: true });
  if (control.matches(".tool")) control.classList.toggle("idle", !applies);
  else control.hidden = !applies;
}

/** A link to a page on disk works on no other device. @param {string} link */
export const warningFor = (link) => (link.startsWith("file:") ? ` ${t("copy.local")}` : "");

/** @param {string} text @param {string} done */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    say(done + warningFor(text));
  } catch {
    say(t("copy.byHand", { text }) + warningFor(text));
  }
}

/** @param {boolean} open */
function showMenus(open) {
  if (!open && part("menus").contains(document.activeElement)) part("menu").focus();
  part("menus").hidden = !open;
  part("menu").setAttribute("aria-expanded", `${open}`);
}

/**
 * Write the address, marked as this page's own. A reload or Back keeps the mark, and a link has none.
 * Safari refuses this if it is asked too often, which must not stop the game.
 * @param {string} hash @param {object} mark
 */
export function setAddress(hash, mark = {}) {
  try {
    history.replaceState({ own: true, ...mark }, "", hash);
  } catch {
    // The next change writes it.
  }
}

/** Call this whenever the player may have played on in another tab. @param {() => unknown} catchUp */
export function onReturn(catchUp) {
  addEventListener("storage", catchUp);
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
}

/** @param {Actions} own With `enter`. @param {() => void} typed @param {() => unknown} redraw */
export function listen(own, typed, redraw) {
  /** @param {string} text */
  const type = (text) => {
    entry.value = text;
    onTyped();
  };
  const onTyped = () => {
    showMenus(false);
    if (part("message").querySelector(ABOUT_THE_TEXT)) say();
    typed();
    reveal();
  };
  /** @type {Actions} */
  const actions = {
    key(letter) {
      const word = entry.value.split(" ").at(-1) ?? "";
      if (letter === " " ? word : word.length < LENGTH) type(entry.value + letter);
    },
    menu: () => showMenus(Boolean(part("menus").hidden)),
    erase: () => type([...entry.value].slice(0, -1).join("")),
    speech() {
      switchSpeech();
      translatePage();
      say();
      return redraw();
    },
    ...own,
  };
  listenToTaps(actions);
  listenToKeys(() => guarded(() => actions.enter("")));
  entry.addEventListener("input", onTyped);
  translatePage();
}

/** @param {Actions} actions */
function listenToTaps(actions) {
  /** @type {MouseEvent | undefined} */
  let first;
  let firstAction = "";
  /** The second tap of a double tap would land on whatever has moved there. @param {MouseEvent} tap */
  const isSecond = (tap) =>
    first &&
    tap.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(tap.screenX - first.screenX, tap.screenY - first.screenY) < DOUBLE_TAP.pixels;
  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const { action = "", value = "" } = target.closest("button")?.dataset ?? {};
    // A letter beside Enter starts the next guess.
    const isTyping = action === "key" && firstAction === "enter";
    if (event.detail && isSecond(event) && !isTyping) return event.preventDefault();
    if (!part("menus").hidden && !target.closest("#menus, #menu")) {
      showMenus(false);
      if (target.closest("#board")) return; // It was only meant to close the settings.
    }
    first = action && event.detail && !REPEATABLE.includes(action) ? event : undefined;
    firstAction = action;
    if (action) void guarded(() => actions[action](value));
  });
  part("keyboard").addEventListener("mousedown", (event) => event.preventDefault());
}

/** @param {() => unknown} enter */
function listenToKeys(enter) {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const shortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (event.key === "Escape") showMenus(false);
    const isElsewhere =
      target.matches("[type=date]") || document.querySelector("form:not([hidden])");
    if (shortcut || event.isComposing || isElsewhere) return;
    if (event.key === "Enter" && !target.matches("button, a, select, summary, [type=file]")) {
      if (!event.repeat) enter();
    } else if (/^(\S|Backspace)$/u.test(event.key)) {
      entry.focus({ preventScroll: true }); // Even from a menu, where a letter would change the choice.
    }
  });
}
