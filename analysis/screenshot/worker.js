/** The reader's own thread, so that the page never waits for it. */

import { readPicture } from "./read.js";

self.onmessage = async ({ data: { file, wanted } }) => {
  const picture = await createImageBitmap(file).catch(() => null);
  try {
    self.postMessage(picture ? readPicture(picture, wanted) : { problem: "damaged" });
  } catch {
    self.postMessage({ problem: "failed" });
  }
};
