/* global guardFrame, takePictures -- frame.js or picture.js is appended to this file. */
// A pane shows HTML made in Python and reports what the player does. It holds no rules.
//
// data-action  a click sends {action, value}; with data-reads, also the text of the entry boxes
// data-offer   names the state that a button was drawn for, so that a late click is dropped
// data-entry   a text box: Enter sends "enter"; "typed" follows each change if it is "live"
// data-key     an on-screen key, which types into the first entry box
// data-draft   tiles that mirror that box
// data-default the button that Enter presses in the text boxes beside it
// data-upload  a file, sent in pieces because a server drops large messages

const PIECE = 1 << 20;
const PATIENCE_MS = 4000;

/** Change only what differs, so that the focus and a button under the pointer stay put. */
function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
  wanted.forEach((node, at) => {
    const have = old.childNodes[at];
    if (!have) return old.append(node);
    if (have.nodeName !== node.nodeName) return have.replaceWith(node);
    if (have.isEqualNode(node)) return;
    if (!node.attributes) return void (have.nodeValue = node.nodeValue);
    for (const { name } of [...have.attributes]) {
      if (name !== "open" && !node.hasAttribute(name)) have.removeAttribute(name);
    }
    for (const { name, value } of node.attributes) {
      if (have.getAttribute(name) !== value) have.setAttribute(name, value);
    }
    morph(have, node);
  });
}

/** A page that came by plain HTTP has no clipboard, and a browser may refuse it. */
async function copyOrShow(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    box.rows = text.split("\n").length;
    const label = Object.assign(document.createElement("label"), { className: "wg-to-copy" });
    label.append("The browser would not copy this. Select it and copy it yourself:", box);
    button.closest(".wg-pane").querySelector(".wg-to-copy")?.remove();
    button.closest(".wg-pane").append(label);
    box.focus();
    box.select();
  }
}

function render({ model, el }) {
  const panel = () => el.closest(".wg") ?? el;
  const entries = () => [...panel().querySelectorAll("[data-entry]")];
  const texts = () => entries().map((box) => box.value);
  const listening = new AbortController();
  const listen = (target, type, handler, capture = false) =>
    target.addEventListener(type, handler, { signal: listening.signal, capture });
  let asked = false; // Of several views of a pane, only the one in use acts on replies.
  let pressed, waiting, givenBack;

  function warn(silent) {
    const shown = panel().querySelector(".wg-silence");
    if (!silent) return shown?.remove();
    if (panel().unanswered && texts().every((text) => !text)) {
      fill(panel().unanswered);
      givenBack = texts().join();
    }
    const warning = shown ?? document.createElement("div");
    Object.assign(warning, { className: "wg-message wg-error wg-silence", role: "alert" });
    warning.textContent =
      "The kernel is not answering. If it was restarted, run this cell again: press Shift+Enter.";
    (panel().querySelector(".wg-slot") ?? panel()).prepend(warning);
  }

  // A widget counts the times that it has taken up a newer game from another view.
  const version = () => panel().version?.();

  function send(action, value, { offer, buffers, seen = version() } = {}) {
    asked = true;
    if (panel().classList.contains("jupyter-widgets-disconnected")) return warn(true);
    // ipywidgets may hold back the last keystrokes of a box, which this action must not overtake.
    const boxes = [...panel().querySelectorAll(".wg-field > :is([type=text], textarea)")];
    const fields = Object.fromEntries(boxes.map((box) => [box.labels[0]?.textContent, box.value]));
    if (action !== "typed" && action !== "wake") panel().oldText = texts()[0];
    waiting ??= setTimeout(warn, PATIENCE_MS, true);
    model.send({ action, value, offer, fields, version: seen }, undefined, buffers);
    return true;
  }

  function mirror() {
    const letters = [...(texts()[0] ?? "").trim().split(/[\s⏎]/)[0].normalize("NFC")];
    panel().querySelectorAll("[data-draft] .wg-tile").forEach((tile, at) => {
      const letter = letters[at] ?? "";
      const capital = "ßı".includes(letter) ? letter : letter.toUpperCase();
      if (tile.textContent !== capital) tile.textContent = capital;
      tile.classList.toggle("wg-filled", letter !== "");
    });
  }

  function changed() {
    mirror();
    const box = entries()[0];
    if (box?.dataset.entry === "live") send("typed", box.value);
    if (box?.dataset.entry === "instant" && box.value) submit("enter");
  }

  function fill(values) {
    entries().forEach((box, at) => (box.value = values[at] ?? ""));
    mirror();
  }

  /** What the player typed while the kernel's text was on its way wins over that text. */
  function replaceEntry(old, fresh) {
    const [now = ""] = texts();
    const typedSince = now.startsWith(old) ? now.slice(old.length) : now;
    fill([typedSince || fresh]);
    panel().oldText = typedSince ? "" : fresh;
    if (typedSince && typedSince !== now) changed();
    focusEntry();
    const box = entries()[0];
    if (!typedSince && document.activeElement === box) box.setSelectionRange(0, fresh.split(" ")[0].length);
  }

  // The boxes empty at once, so fast typing is not lost. A refusal sends the text back.
  function submit(action, seen) {
    if (!send(action, texts(), { seen })) return;
    if (texts().some(Boolean) && entries()[0].dataset.entry !== "instant") panel().unanswered = texts();
    empty();
  }

  function empty() {
    fill([]);
    panel().oldText = "";
  }

  function focusEntry() {
    if (!matchMedia("(pointer: coarse)").matches) entries()[0]?.focus({ preventScroll: true });
  }

  function press(key) {
    const box = entries()[0];
    if (key === "Enter") return submit("enter");
    const { value, selectionStart, selectionEnd } = box;
    const isErasing = key === "Backspace";
    if (selectionStart !== selectionEnd) box.setRangeText(isErasing ? "" : key, selectionStart, selectionEnd, "end");
    else box.value = isErasing ? [...value].slice(0, -1).join("") : value + key;
    changed();
  }

  async function upload(input) {
    const file = input.files[0];
    const { to } = input.dataset;
    if (!file) return;
    if (file.size <= Number(input.dataset.upload)) {
      for (let at = 0; at < file.size; at += PIECE) {
        send(`${to}piece`, at, { buffers: [await file.slice(at, at + PIECE).arrayBuffer()] });
      }
    }
    send(`${to}upload`, [file.name, file.size]);
    input.value = "";
  }

  function draw() {
    const focused = el.contains(document.activeElement) && document.activeElement;
    const action = focused && focused.dataset.action;
    const fresh = document.createElement("div");
    fresh.innerHTML = model.get("veiled") ? "" : model.get("html");
    morph(el, fresh);
    if (el.querySelector("[data-entry]")) panel().dispatchEvent(new Event("wg-entry"));
    if (focused && (!focused.isConnected || focused.dataset.action !== action)) {
      const like = action && el.querySelector(`[data-action="${action}"]`);
      (like || entries()[0] || panel()).focus({ preventScroll: true });
    } else if (focused && getComputedStyle(focused).visibility === "hidden") {
      entries()[0]?.focus({ preventScroll: true });
    }
    mirror();
    // Not after a click, as scrolling would move the page under the pointer.
    const message = el.querySelector(":scope > .wg-message");
    const inUse = message && panel().contains(document.activeElement);
    if (inUse && !panel().matches(":hover")) message.scrollIntoView({ block: "nearest" });
  }

  function receive(message, buffers) {
    clearTimeout(waiting);
    waiting = undefined;
    warn(false);
    if (givenBack === texts().join()) fill([]); // The kernel was only slow, and has the guess.
    givenBack = panel().unanswered = undefined;
    if (message.awake) setTimeout(() => panel().dispatchEvent(new Event("wg-awake")));
    if (!asked) return;
    if (message.back && texts().every((text) => !text)) {
      fill(message.back);
      panel().oldText = message.back[0];
      focusEntry();
    }
    if ("fill" in message) replaceEntry(message.instead_of ?? panel().oldText ?? "", message.fill);
    if (message.save) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob(buffers));
      link.download = message.save;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
      asked = false;
    }
  }

  el.classList.add("wg-pane");
  listen(el, "pointerdown", (event) => {
    pressed = { ...event.target.closest("button")?.dataset, seen: version() };
  });
  listen(el, "click", (event) => {
    const button = event.target.closest("button");
    if (!button || button.ariaDisabled === "true") return;
    // What was pressed, even if the button has been redrawn since.
    const data = event.detail && pressed?.action ? pressed : button.dataset;
    const { action, value, key, reads, copy, offer, seen } = data;
    pressed = undefined;
    if (copy) return copyOrShow(copy, button);
    if (key) press(key);
    else if (reads !== undefined) submit(action, seen);
    else if (send(action, value, { offer, seen }) && ["play", "escape"].includes(action)) empty();
    if (event.detail) focusEntry(); // After a mouse click, typing carries on.
  });
  listen(el, "input", (event) => {
    if (event.target.matches("[data-upload]")) upload(event.target);
    else if (!event.isComposing && event.target.matches("[data-entry]")) changed();
  });
  listen(el, "paste", (event) => {
    const text = event.clipboardData.getData("text").trim();
    if (!event.target.matches("[data-entry]") || !text.includes("\n")) return;
    event.preventDefault(); // A one-line box would run the lines together.
    const box = event.target;
    // The marks at both ends set the lines apart from any guesses that are typed beside them.
    box.setRangeText(`\n${text}\n`.replace(/\r?\n/g, "⏎"), box.selectionStart, box.selectionEnd, "end");
  });
  listen(el, "compositionend", changed);
  model.on("change:html", draw);
  model.on("change:veiled", draw);
  model.on("msg:custom", receive);
  draw();

  // A view is drawn before it is put in its widget.
  let detach;
  const attaching = (model.get("leads") || model.get("reads_pictures")) && setInterval(() => {
    if (!el.closest(".wg")) return;
    clearInterval(attaching);
    if (!model.get("leads")) return void (detach = takePictures(panel(), { listen, send, model }));
    panel().version = () => model.get("version");
    const { signal } = listening;
    guardFrame(panel(), { listen, signal, entries, send, submit, press, fill, focusEntry });
  }, 10);
  return () => {
    clearInterval(attaching);
    detach?.();
    listening.abort();
    model.off("change:html", draw);
    model.off("change:veiled", draw);
    model.off("msg:custom", receive);
  };
}

/**
 * If this module takes over two seconds to load, as it may in a background tab, anywidget still
 * draws the pane but drops every message to it, for good. Then we hand the messages straight to
 * the ipywidgets model that anywidget's extends, and ask the kernel for what was missed.
 */
async function hearTheKernel(proxy) {
  const model = await proxy.widget_manager.get_model(proxy.get("own_id"));
  try {
    await model._handle_comm_msg?.({ content: { data: {} } });
  } catch {
    const base = Object.getPrototypeOf(Object.getPrototypeOf(model));
    model.comm.on_msg(base._handle_comm_msg.bind(model));
    model.comm.send({ method: "request_state" });
  }
}

export default { initialize: ({ model }) => void hearTheKernel(model), render };
