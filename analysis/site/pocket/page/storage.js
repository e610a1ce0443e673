/** What the browser keeps for us. A page works the same if it refuses, but forgets. */

const VERSION = 1;

/** @param {string} name */
const keyOf = (name) => `wordgame-lab.${name}`;

/** What could not be written, so that this page still has it. @type {Map<string, object>} */
const unsaved = new Map();

/**
 * The record of this name, or an empty one. One that is damaged, or of a later version, is set
 * aside under another key.
 * @param {string} name @param {(record: any) => boolean} isWhole @returns {any}
 */
export function recall(name, isWhole) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    const text = localStorage.getItem(keyOf(name));
    const record = parsed(text, isWhole);
    if (text && !record) localStorage.setItem(`${keyOf(name)}.unread`, text);
    return record ?? {};
  } catch {
    return {};
  }
}

/** @param {string | null} text @param {(record: any) => boolean} isWhole */
function parsed(text, isWhole) {
  try {
    const record = JSON.parse(text ?? "");
    return record.version === VERSION && isWhole(record) ? record : null;
  } catch {
    return null;
  }
}

/** @param {string} name @param {object} record */
export function keep(name, record) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify({ ...record, version: VERSION }));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, record);
  }
}
