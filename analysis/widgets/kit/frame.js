
/* global ownKeys, TEXT_BOX -- keys.js has them. */
// What the title pane does for its whole widget: it takes the keys, makes a double click count
// once, and keeps messages in sight. This file is appended to pane.js.
//
// data-repeats  a button whose every click counts, such as a tile, a letter key or Undo

const DOUBLE_CLICK_MS = 600;
const DOUBLE_CLICK_PX = 16;
const DATE_PAUSE_MS = 700;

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
