
// What the title pane does for its whole widget: it keeps the keys from Jupyter, for which "dd"
// deletes the cell, and makes a double click count once. This file is appended to pane.js.
//
// data-repeats  a button whose every click counts, such as a tile, a letter key or Undo

const DOUBLE_CLICK_MS = 600;
const DOUBLE_CLICK_PX = 16;
const HOLD_KEYS_MS = 20000;
const DATE_PAUSE_MS = 700;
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

// eslint-disable-next-line no-unused-vars -- pane.js calls it.
function guardFrame(root, pane) {
  root.dataset.lmSuppressShortcuts = "true";
  root.tabIndex = -1;
  ownKeys(root, pane);
  countClicksOnce(root, pane);
  waitForWholeDates(root, pane);
  keepMessagesInSight(root, pane);
  // Jupyter takes the focus for the cell on a click in its output.
  pane.listen(root, "mousedown", (event) => event.stopPropagation());
  pane.listen(root, "click", (event) => {
    const idle = !event.target.closest("button, input, select, textarea, label, summary");
    if (idle && getSelection().isCollapsed) pane.focusEntry();
  });
  pane.listen(root, "focusin", (event) => root.contains(event.relatedTarget) || pane.send("wake"));
  // The game may have gone on in another browser tab.
  pane.listen(document, "visibilitychange", () => document.hidden || pane.send("wake"));
  pane.send("wake");
}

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
    const submits = event.key === "Enter" && (held.length || texts || field !== undefined);
    const wanted = (submits || /^.$|^Backspace$/u.test(event.key)) && !isShortcut(event);
    if (!wanted || !restsAfter(cell, event.target)) return void release();
    event.preventDefault();
    event.stopPropagation();
    held.push(event.key);
  }, options);
}

/** The second click would land on whatever has been drawn in the place of the first. */
function countClicksOnce(root, { listen }) {
  let first;
  let isSecond = false;
  listen(root, "mousedown", (event) => {
    const soon = first && (event.detail === 2 || event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS);
    const moved = first && Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    isSecond = Boolean(soon) && moved < DOUBLE_CLICK_PX;
    if (isSecond) event.preventDefault();
  }, true);
  for (const type of ["keydown", "input"]) { // After other input, a click is a new one.
    listen(root, type, ({ target }) => target.matches("[type=checkbox]") || (first = undefined), true);
  }
  listen(root, "change", ({ target }) => target.matches("select") && (first = undefined), true);
  listen(root, "click", (event) => {
    if (!event.detail) return; // From the keyboard.
    if (isSecond) {
      event.preventDefault();
      return event.stopPropagation();
    }
    const control = event.target.closest("button, summary, [type=checkbox], label:has(input)");
    first = control && !control.matches("[data-repeats]") ? event : undefined;
  }, true);
}

/** A date box reports every digit, so the year 2026 would first be the year 2. */
function waitForWholeDates(root, { listen }) {
  let typedAt = -Infinity;
  let timer, pending;
  function report() {
    clearTimeout(timer);
    pending?.dispatchEvent(new Event("change", { bubbles: true }));
    pending = undefined;
  }
  listen(root, "keydown", (event) => (typedAt = event.timeStamp), true);
  listen(root, "change", (event) => {
    const box = event.target;
    if (!box.matches("[type=date]") || !event.isTrusted) return;
    if (event.timeStamp - typedAt > DATE_PAUSE_MS) return;
    event.stopPropagation();
    clearTimeout(timer);
    pending = box;
    if (box.value >= "1000") timer = setTimeout(report, DATE_PAUSE_MS);
  }, true);
  listen(root, "focusout", report); // Even if it is blank, or a button would act on the old day.
}

/** The top and the bottom of the part of an element that its scrolling ancestors let be seen. */
function visibleSpan(element) {
  let top = 0;
  let bottom = innerHeight;
  for (let each = element; each && each !== document.body; each = each.parentElement) {
    if (each !== element && getComputedStyle(each).overflowY === "visible") continue;
    const box = each.getBoundingClientRect();
    top = Math.max(top, box.top);
    bottom = Math.min(bottom, box.bottom);
  }
  return { top, bottom };
}

/** A message whose place is out of sight floats at the nearest edge, so the page need not move. */
function keepMessagesInSight(root, { listen, signal }) {
  function coversTheFocus(slot, shift) {
    const focused = document.activeElement;
    if (!root.contains(focused) || !focused.matches(TEXT_BOX)) return false;
    const box = focused.getBoundingClientRect();
    return slot.top + shift < box.bottom && slot.bottom + shift > box.top;
  }
  function place() {
    const slot = root.querySelector(".wg-slot");
    if (!slot) return;
    slot.style.translate = "";
    let shift = 0;
    if (slot.querySelector(".wg-message")) {
      const own = slot.getBoundingClientRect();
      const { top, bottom } = visibleSpan(root);
      const hasRoom = bottom - top > 2 * own.height;
      const toTop = top - own.top;
      const toBottom = bottom - own.bottom;
      if (hasRoom) shift = Math.max(toTop, Math.min(0, toBottom));
      if (shift && coversTheFocus(own, shift)) shift = shift < 0 ? toTop : toBottom;
    }
    if (shift) slot.style.translate = `0 ${shift}px`;
    slot.classList.toggle("wg-floating", shift !== 0);
  }
  let isDue = false;
  function placeSoon() {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      place();
    });
  }
  const changes = new MutationObserver(placeSoon);
  const sizes = new ResizeObserver(placeSoon);
  changes.observe(root, { childList: true, characterData: true, subtree: true });
  sizes.observe(root);
  listen(window, "scroll", placeSoon, true);
  listen(window, "resize", placeSoon);
  signal.addEventListener("abort", () => [changes, sizes].forEach((each) => each.disconnect()));
}
