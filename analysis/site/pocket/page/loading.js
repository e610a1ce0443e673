/** Data comes as a script, since a page that is opened from disk may not fetch. */

import { Refusal } from "pocket/page/texts.js";

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/**
 * What `build` makes of a file's data. Each file is loaded once, unless it fails.
 * @template Made @param {string} src @param {(data: any) => Made} build @returns {Promise<Made>}
 */
export function load(src, build) {
  const made =
    loaded.get(src) ??
    new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), { src });
      script.onload = script.onerror = () => {
        const data = Reflect.get(script, "words");
        if (data) return resolve(build(data));
        loaded.delete(src);
        reject(new Refusal("error.loading"));
      };
      document.head.append(script);
    });
  loaded.set(src, made);
  return made;
}
