
// Keeps a player's keys from Jupyter, for which "dd" deletes the cell, and takes them to a text box.
// This file is appended to pane.js, with frame.js.

const HOLD_KEYS_MS = 20000;
const TEXT_BOX = "input[type=text], input[type=date], [data-entry], textarea";
const CHARACTER = /^\S$/u; // Colours are typed too, as in -y--y or 21002.
const TYPING = /^\S$|^Backspace$/u;

const runsCell = (event) => event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey);
const saves = (event) => isShortcut(event) && (event.key === "s" || event.keyCode === 83);
const isShortcut = (event) => event.metaKey || (event.ctrlKey && !event.altKey); // AltGr is both.

/** Whether this is where Jupyter leaves the focus after running the cell. */
function restsAfter(cell, element) {
  const other = element?.closest(".jp-Cell");
  if (!other) return false;
  if (other === element) return other === cell || other === cell.nextElementSibling;
  return other === cell.nextElementSibling && element.matches(".cm-content") && !element.textContent;
}

/** Whether the focus is on the cell itself, or on the notebook while the cell is the active one. */
function isBeside(cell, element) {
  if (!cell || element.closest(".cm-editor, .wg, input, select, textarea")) return false;
  const isOnTheNotebook = element.closest(".jp-NotebookPanel") && element.contains(cell);
  return cell.contains(element) || (isOnTheNotebook && cell.matches(".jp-mod-active"));
}

// eslint-disable-next-line no-unused-vars -- frame.js calls it.
function ownKeys(root, { listen, entries, send, submit, press, fill }) {
  const cell = () => root.closest(".jp-Cell");
  const fields = () => [...root.querySelectorAll("input[type=text], textarea")];
  let lastField = 0; // Of a form, which is a widget that has no entry box.
  let cameFrom; // Where the focus was before the widget took it, until the player does something.

  const isWaiting = () => entries().some((box) => box.value);
  /** A guess that is in the boxes, or that the kernel never took. */
  const unsent = () => (isWaiting() ? entries().map((box) => box.value) : root.unanswered);

  // On the way down, since the text boxes of ipywidgets let no key back up.
  listen(root, "keydown", (event) => {
    const { key, target } = event;
    target.dataset.lmSuppressShortcuts = "true"; // Jupyter's shortcuts match the target first.
    if (event.isComposing || /^(Shift|Control|Meta|Alt)$/.test(key)) return;
    if (runsCell(event) && !target.matches("textarea")) {
      if (cell() && !cameFrom && !entries().length) holdKeys(cell(), undefined, lastField);
      (cameFrom ?? cell())?.focus({ preventScroll: true });
      return handOver(event, cameFrom ?? cell());
    }
    if (saves(event)) return handOver(event, root.closest(".jp-Cell, .jp-OutputArea"));
    cameFrom = undefined;
    if (isShortcut(event)) return;
    if (key === "Escape") {
      const cancel = root.querySelector("[data-action=escape]");
      return cancel ? cancel.click() : send("escape"); // The button may be on its way.
    }
    if (target.matches(TEXT_BOX)) {
      if (key !== "Enter" || target.matches("textarea")) return;
      event.preventDefault();
      const beside = target.closest(".wg-controls")?.querySelector("[data-default]");
      if (!target.matches("[data-entry]")) return beside?.click();
      submit("enter");
      return entries()[0].focus({ preventScroll: true });
    }
    if ((TYPING.test(key) || key === "Dead") && entries().length) {
      entries()[0].focus({ preventScroll: true });
      if (key === "Dead") return;
      event.preventDefault();
      press(key);
    }
  }, true);
  // Beside the widget, Jupyter would take typing for commands: R makes the cell raw text.
  listen(window, "keydown", (event) => {
    const isAltAlone = event.altKey && !event.ctrlKey;
    const isTyping = CHARACTER.test(event.key) && !isShortcut(event) && !isAltAlone;
    const submits = event.key === "Enter" && !runsCell(event) && !event.altKey && isWaiting();
    const box = (isTyping || submits) && (entries()[0] ?? fields()[lastField]);
    if (!box || root.contains(event.target) || !isBeside(cell(), event.target)) return;
    event.stopImmediatePropagation();
    box.focus({ preventScroll: true });
    box.setSelectionRange(box.value.length, box.value.length);
    if (!submits) return;
    event.preventDefault();
    submit("enter");
  }, true);
  listen(root, "pointerdown", () => (cameFrom = undefined), true);
  listen(document, "keydown", (event) => {
    const ours = cell()?.contains(event.target) && !root.contains(event.target);
    if (ours && runsCell(event) && entries().length) holdKeys(cell(), unsent());
  }, true);
  listen(root, "focusin", ({ target }) => {
    if (fields().includes(target)) lastField = fields().indexOf(target);
  });

  /** Someone who has just run this cell is about to type. Returns whether the box got the focus. */
  function takeTheFocus(box, isTyping) {
    const focused = document.activeElement;
    if (!cell() || !restsAfter(cell(), focused) || matchMedia("(pointer: coarse)").matches) return false;
    box.focus({ preventScroll: true });
    root.scrollIntoView({ block: "nearest" });
    cameFrom = isTyping || cell().contains(focused) ? undefined : focused;
    return true;
  }

  root.addEventListener("wg-entry", () => {
    const { texts, held = [] } = cell()?.releaseKeys?.() ?? {};
    if (texts) fill(texts);
    if (takeTheFocus(entries()[0], held.length || texts)) held.forEach(press);
  }, { once: true });
  if (entries().length) root.dispatchEvent(new Event("wg-entry"));
  // Until the kernel has put back a form's saved text, typing would take its place.
  root.addEventListener("wg-awake", () => {
    const box = fields()[cell()?.releaseKeys?.field];
    if (!box) return;
    const { held } = cell().releaseKeys();
    if (takeTheFocus(box, held.length)) held.forEach((key) => typeInto(box, key));
  }, { once: true });
}

function typeInto(box, key) {
  if (key === "Enter") return box.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  box.value = key === "Backspace" ? [...box.value].slice(0, -1).join("") : box.value + key;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Shift+Enter and Ctrl+S are Jupyter's, which takes no key from inside a widget. */
function handOver(event, target) {
  if (!target) return;
  event.preventDefault();
  event.stopPropagation();
  const { key, code, keyCode, shiftKey, ctrlKey, metaKey } = event;
  const copy = { key, code, keyCode, shiftKey, ctrlKey, metaKey, bubbles: true, cancelable: true };
  target.dispatchEvent(new KeyboardEvent("keydown", copy));
}

/** Keep the boxes' texts, and what is typed while the cell runs again, for its next widget. */
function holdKeys(cell, texts, field) {
  const { held = [] } = cell.releaseKeys?.() ?? {};
  const holding = new AbortController();
  const options = { capture: true, signal: holding.signal };
  const release = () => {
    holding.abort();
    delete cell.releaseKeys;
    return { texts, held };
  };
  cell.releaseKeys = Object.assign(release, { field });
  setTimeout(() => holding.signal.aborted || release(), HOLD_KEYS_MS);
  addEventListener("pointerdown", release, options);
  addEventListener("keydown", (event) => {
    if (/^(Shift|Control|Meta|Alt)$/.test(event.key) || runsCell(event)) return;
    const wasTyping = held.length || texts || field !== undefined;
    const pattern = wasTyping ? /^.$|^Backspace$|^Enter$/u : /^.$|^Backspace$/u;
    const wanted = pattern.test(event.key) && !isShortcut(event);
    const leaves = !wanted && (!wasTyping || event.key === "Escape");
    if (leaves || !restsAfter(cell, event.target)) return void release();
    if (saves(event)) return;
    event.stopPropagation(); // An arrow or Ctrl+A was meant for the box, and not for the cells.
    if (wanted || event.key === "Tab") event.preventDefault();
    if (wanted) held.push(event.key);
  }, options);
}
