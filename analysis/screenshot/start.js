/** Checking a picture's file, and having it read. It never leaves the browser. */

/** @import { Reading, Wanted } from "./read.js" */
/** @typedef {Omit<Wanted, "words" | "palette"> & {worker: string, mostBytes: number, mostPixels: number}} Kit */

/** What analysis/screenshot gives a page is the `kit`. @param {Blob} file @param {Kit} kit @param {string[]} words @param {string} palette @returns {Promise<Reading>} */
export async function readFile(
  file,
  { worker, mostBytes, mostPixels, ...letters },
  words,
  palette,
) {
  if (file.size > mostBytes) return { problem: "large" };
  const pixels = await pixelsIn(file);
  if (pixels > mostPixels) return { problem: "large" };
  if (!pixels || (await isCutOff(file))) return { problem: "damaged" };
  // Not in the worker: on a page from disk, WebKit cannot decode a file there.
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return { problem: "damaged" };
  const address = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
  const thread = new Worker(address);
  try {
    return await new Promise((resolve) => {
      thread.onmessage = ({ data }) => resolve(data);
      thread.onerror = () => resolve({ problem: "failed" });
      thread.postMessage({ picture, wanted: { ...letters, words, palette } }, [picture]);
    });
  } finally {
    thread.terminate();
    URL.revokeObjectURL(address);
  }
}

/** From the file's header, so that a huge picture is never decoded. It is 0 if this is no picture. @param {Blob} file @returns {Promise<number>} */
function pixelsIn(file) {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = image.onerror = () => {
      URL.revokeObjectURL(image.src);
      resolve(image.naturalWidth * image.naturalHeight);
    };
    image.src = URL.createObjectURL(file);
  });
}

/** A browser shows the top of a file that was cut off, which would lose the last rows. @param {Blob} file */
async function isCutOff(file) {
  const bytes = new TextDecoder("latin1").decode(await file.arrayBuffer());
  if (bytes.startsWith("PNG", 1)) return !bytes.includes("IEND");
  const isJpeg = bytes.startsWith("ÿØ");
  return isJpeg && bytes.lastIndexOf("ÿÙ") < bytes.indexOf("ÿÚ", bytes.lastIndexOf("ÿØÿ"));
}
