// A pane shows HTML made in Python and reports what the player does. It holds no rules.
//
// data-action  a click sends {action, value}; with data-reads, also the text of the entry boxes
// data-entry   a text box: Enter sends "enter"; "typed" follows each change if it is "live"
// data-key     an on-screen key, which types into the first entry box
// data-draft   tiles that mirror that box
// data-upload  a file, sent in pieces because a server drops large messages

const PIECE = 1 << 20;

function render({ model, el }) {
  const panel = () => el.closest(".wg") ?? el;
  const entries = () => [...panel().querySelectorAll("[data-entry]")];
  const texts = () => entries().map((box) => box.value);
  let asked = false; // Of several views of a pane, only the one in use acts on replies.

  function send(action, value, buffers) {
    asked = true;
    model.send({ action, value }, undefined, buffers);
  }

  function mirror() {
    const letters = [...(texts()[0] ?? "").trim().split(/\s/)[0].normalize("NFC")];
    panel().querySelectorAll("[data-draft] .wg-tile").forEach((tile, at) => {
      const letter = letters[at] ?? "";
      tile.textContent = letter.toUpperCase().length > letter.length ? letter : letter.toUpperCase();
      tile.classList.toggle("wg-filled", letter !== "");
    });
  }

  function changed() {
    mirror();
    const box = entries()[0];
    if (box?.dataset.entry === "live") send("typed", box.value);
    if (box?.dataset.entry === "instant" && box.value) submit("enter");
  }

  // The boxes empty at once, so fast typing is not lost. A refusal sends the text back.
  function submit(action) {
    const values = texts();
    entries().forEach((box) => (box.value = ""));
    mirror();
    send(action, values);
  }

  function focusEntry() {
    if (!matchMedia("(pointer: coarse)").matches) entries()[0]?.focus({ preventScroll: true });
  }

  function press(key) {
    const box = entries()[0];
    if (key === "Enter") return submit("enter");
    box.value = key === "Backspace" ? [...box.value].slice(0, -1).join("") : box.value + key;
    changed();
  }

  async function upload(input) {
    const file = input.files[0];
    if (!file) return;
    if (file.size <= Number(input.dataset.upload)) {
      for (let at = 0; at < file.size; at += PIECE) {
        send("piece", at, [await file.slice(at, at + PIECE).arrayBuffer()]);
      }
    }
    send("upload", [file.name, file.size]);
    input.value = "";
  }

  function draw() {
    const focused = el.contains(document.activeElement) ? { ...document.activeElement.dataset } : null;
    const open = el.querySelector("details")?.open;
    el.innerHTML = model.get("html");
    if (open) el.querySelector("details")?.setAttribute("open", "");
    if (focused) {
      const same = (b) => ["action", "value", "key"].every((k) => b.dataset[k] === focused[k]);
      ([...el.querySelectorAll("button")].find(same) ?? entries()[0])?.focus({ preventScroll: true });
    }
    mirror();
  }

  function receive(message, buffers) {
    if (!asked) return;
    if (message.fill && (message.force || texts().every((text) => !text))) {
      entries().forEach((box, at) => (box.value = message.fill[at] ?? ""));
      mirror();
      focusEntry();
    }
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
  el.setAttribute("data-lm-suppress-shortcuts", "true"); // Else "dd" on a button deletes the cell.
  el.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (event.target.closest("[data-draft]")) focusEntry();
    if (!button) return;
    const { action, value, key, reads, copy } = button.dataset;
    if (copy) navigator.clipboard?.writeText(copy).then(() => (button.textContent = "Copied"));
    else if (key) press(key);
    else if (reads !== undefined) submit(action);
    else send(action, value);
    if (event.detail) focusEntry(); // After a mouse click, typing carries on.
  });
  el.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && event.target.matches("[data-entry]")) {
      event.preventDefault();
      submit("enter");
    }
  });
  el.addEventListener("input", (event) => {
    if (event.target.matches("[data-upload]")) upload(event.target);
    else if (!event.isComposing) changed();
  });
  el.addEventListener("compositionend", changed);
  model.on("change:html", draw);
  model.on("msg:custom", receive);
  draw();
  return () => {
    model.off("change:html", draw);
    model.off("msg:custom", receive);
  };
}

export default { render };
