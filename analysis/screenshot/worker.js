/** The reader's own thread, so that the page never waits for it. */

import { readPicture } from "./read.js";

self.onmessage = ({ data: { picture, wanted } }) => {
  try {
    self.postMessage(readPicture(picture, wanted));
  } catch {
    self.postMessage({ problem: "failed" });
  }
};
