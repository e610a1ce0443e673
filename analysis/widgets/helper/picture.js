// A screenshot that is chosen, pasted or dropped on a widget. This file is appended to pane.js.
// The kernel sends the reader and is told only the rows, so the picture stays in the browser.

// eslint-disable-next-line no-unused-vars -- pane.js calls it.
function takePictures(root, { listen, send, model }) {
  let waiting;

  function take(file) {
    waiting = file;
    send("picture_kit");
  }

  async function read({ kit, words, palette }) {
    const file = waiting;
    if (!kit || !file) return;
    const address = URL.createObjectURL(new Blob([kit.start], { type: "text/javascript" }));
    const reading = await import(address)
      .then(({ readFile }) => readFile(file, kit, words.split(" "), palette))
      .catch(() => ({ problem: "failed" }));
    URL.revokeObjectURL(address);
    if (file !== waiting) return; // A later picture has taken its place.
    if (reading.problem !== "language") waiting = undefined; // The kernel may ask for it again.
    send("picture", reading);
  }

  function takeFrom(event, { files }) {
    if (!files.length || event.target.matches("[data-upload]")) return;
    event.preventDefault();
    event.stopPropagation();
    take(files[0]);
  }

  listen(root, "input", ({ target }) => {
    if (!target.matches("[data-picture]") || !target.files.length) return;
    take(target.files[0]);
    target.value = "";
  });
  listen(root, "paste", (event) => takeFrom(event, event.clipboardData), true);
  listen(root, "drop", (event) => takeFrom(event, event.dataTransfer), true);
  listen(root, "dragover", (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
  model.on("msg:custom", read);
  return () => model.off("msg:custom", read);
}
