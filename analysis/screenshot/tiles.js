/** Finding boards in a picture: grids of equal, nearly square patches of flat colour. */

/** @typedef {{x: number, y: number, w: number, h: number}} Box `x` and `y` are its centre. */
/**
 * @typedef {object} Lattice
 * @property {number[]} xs The centre of each column.
 * @property {number[]} ys The centre of each row, from the first that was found to the last.
 * @property {number} w A tile's width.
 * @property {number} h
 * @property {number} pitch From one row to the next.
 * @property {Set<string>} found The row and column of each tile that was seen whole, like "0,4".
 */

/** How much neighbouring pixels of one patch may differ: from a clean PNG to a poor JPEG. */
const TOLERANCES = [3, 8, 16, 28];
const SMALLEST_TILE = 7;
const MOST_PATCHES = 1200;

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * Every grid in the picture, the largest first. Each is as the tolerance that saw most of it has it.
 * @param {ImageData} image @returns {Lattice[]}
 */
export function findLattices(image) {
  const edges = edgeStrengths(image);
  const all = TOLERANCES.flatMap((most) => latticesOf(squarePatches(edges, image.width, most)));
  /** @type {Lattice[]} */
  const distinct = [];
  for (const lattice of all.sort((a, b) => area(b) - area(a))) {
    if (!distinct.some((other) => overlap(other, lattice))) distinct.push(lattice);
  }
  return distinct;
}

/** The area of the tiles that were seen. The pitch is the same at every tolerance. @param {Lattice} lattice */
const area = ({ found, xs }) => found.size * (xs[1] - xs[0]) ** 2;

/** @param {Lattice} a @param {Lattice} b */
function overlap(a, b) {
  /** @param {number[]} one @param {number[]} other @param {number} reach */
  const meet = (one, other, reach) =>
    one[0] - reach < other[other.length - 1] && other[0] - reach < one[one.length - 1];
  return meet(a.xs, b.xs, (a.w + b.w) / 2) && meet(a.ys, b.ys, (a.h + b.h) / 2);
}

/** For each pixel, its largest difference from the next one to the right or below. @param {ImageData} image */
function edgeStrengths({ data, width, height }) {
  const edges = new Uint8Array(width * height).fill(255);
  const below = 4 * width;
  for (let y = 0; y < height - 1; y++) {
    for (let at = y * width, end = at + width - 1; at < end; at++) {
      let most = 0;
      for (let i = 4 * at, last = i + 3; i < last; i++) {
        const across = Math.abs(data[i] - data[i + 4]);
        const down = Math.abs(data[i] - data[i + below]);
        if (across > most) most = across;
        if (down > most) most = down;
      }
      edges[at] = most;
    }
  }
  return edges;
}

/**
 * The flat patches that could be tiles. Runs of flat pixels are joined to those that they touch.
 * @param {Uint8Array} edges @param {number} width @param {number} tolerance @returns {Box[]}
 */
function squarePatches(edges, width, tolerance) {
  /** @typedef {{left: number, right: number, top: number, bottom: number, size: number, into?: Patch}} Patch */
  /** @type {Patch[]} */
  const patches = [];
  /** @param {Patch} patch @returns {Patch} */
  const whole = (patch) => {
    let root = patch;
    while (root.into) root = root.into;
    if (patch.into) patch.into = root;
    return root;
  };
  /** @param {Patch} patch @param {Patch} part */
  const add = (patch, part) => {
    patch.left = Math.min(patch.left, part.left);
    patch.right = Math.max(patch.right, part.right);
    patch.top = Math.min(patch.top, part.top);
    patch.bottom = Math.max(patch.bottom, part.bottom);
    patch.size += part.size;
    part.into = patch;
  };
  /** @type {{from: number, to: number, patch: Patch}[]} */
  let above = [];
  for (let y = 0; y * width < edges.length; y++) {
    const runs = [];
    let next = 0;
    for (let x = 0, row = y * width; x < width; x++) {
      if (edges[row + x] > tolerance) continue;
      const from = x;
      while (edges[row + x] <= tolerance) x++; // The last pixel of a row is never flat.
      let patch = { left: from, right: x, top: y, bottom: y + 1, size: x - from };
      const own = patch;
      while (next < above.length && above[next].to <= from) next++;
      for (let at = next; at < above.length && above[at].from < x; at++) {
        const other = whole(above[at].patch);
        if (other !== patch) add(other, patch);
        patch = other;
      }
      if (patch === own) patches.push(patch);
      runs.push({ from, to: x, patch });
    }
    above = runs;
  }
  const boxes = patches.flatMap(({ left, right, top, bottom, size, into }) => {
    const w = right - left + 1;
    const h = bottom - top + 1;
    const isSquare = Math.min(w, h) >= Math.max(SMALLEST_TILE, 0.62 * Math.max(w, h));
    const isTile = !into && isSquare && size > 0.3 * w * h;
    return isTile ? [{ x: left + w / 2, y: top + h / 2, w, h }] : [];
  });
  return boxes.sort((a, b) => b.w * b.h - a.w * a.h).slice(0, MOST_PATCHES);
}

/** An outlined tile's inside is a little smaller than a filled tile. @param {Box} a @param {Box} b */
const areAlike = (a, b) =>
  Math.abs(a.w - b.w) < 0.17 * a.w + 2 && Math.abs(a.h - b.h) < 0.17 * a.h + 2;

/** @param {number} along @param {number} aside @param {number} size */
const isNext = (along, aside, size) =>
  Math.abs(aside) < 0.12 * size + 1 && along > 0.95 * size && along < 1.5 * size + 4;

/** @param {Box[]} boxes @returns {Lattice[]} */
function latticesOf(boxes) {
  const free = new Set(boxes);
  const lattices = [];
  for (const first of boxes) {
    if (!free.delete(first)) continue;
    const group = [first];
    const steps = { across: /** @type {number[]} */ ([]), down: /** @type {number[]} */ ([]) };
    for (const box of group) {
      for (const other of free) {
        if (!areAlike(box, other)) continue;
        const dx = Math.abs(other.x - box.x);
        const dy = Math.abs(other.y - box.y);
        if (isNext(dx, dy, box.w)) steps.across.push(dx);
        else if (isNext(dy, dx, box.h)) steps.down.push(dy);
        else continue;
        free.delete(other);
        group.push(other);
      }
    }
    const lattice = group.length > 2 && latticeOf(group, steps, boxes);
    if (lattice) lattices.push(lattice);
  }
  return lattices;
}

/**
 * The grid that some neighbouring tiles lie on, with any other tile that lies on it close by.
 * @param {Box[]} group @param {{across: number[], down: number[]}} steps @param {Box[]} boxes
 * @returns {Lattice | null}
 */
function latticeOf(group, steps, boxes) {
  if (!steps.across.length) return null;
  const usual = { x: 0, y: 0, w: median(group.map((b) => b.w)), h: median(group.map((b) => b.h)) };
  const across = median(steps.across);
  const pitch = median(steps.down) ?? across - usual.w + usual.h;
  const origin = group[0];
  /** @param {Box} box */
  const placed = (box) => {
    const column = (box.x - origin.x) / across;
    const row = (box.y - origin.y) / pitch;
    const offset = Math.max(Math.abs(column - Math.round(column)), Math.abs(row - Math.round(row)));
    return { box, column: Math.round(column), row: Math.round(row), offset };
  };
  const own = group.map(placed).filter(({ offset }) => offset < 0.3);
  const [first, last] = usualColumns(own);
  const rows = own.filter((x) => x.column >= first && x.column <= last).map(({ row }) => row);
  const nearby = boxes
    .filter((box) => areAlike(usual, box) && !group.includes(box))
    .map(placed)
    .filter((x) => x.offset < 0.12 && rows.some((row) => Math.abs(row - x.row) <= 2));
  const wider = new Set(own.filter((x) => x.column < first || x.column > last).map((x) => x.row));
  const tiles = [...own, ...nearby].filter(
    ({ row, column }) => column >= first && column <= last && !wider.has(row),
  );
  if (last - first < 2 || !tiles.length) return null;
  const top = Math.min(...tiles.map(({ row }) => row));
  const bottom = Math.max(...tiles.map(({ row }) => row));
  return {
    xs: centres(
      tiles.map(({ column, box }) => [column, box.x]),
      first,
      last,
      across,
    ),
    ys: centres(
      tiles.map(({ row, box }) => [row, box.y]),
      top,
      bottom,
      pitch,
    ),
    w: usual.w,
    h: usual.h,
    pitch,
    found: new Set(tiles.map(({ row, column }) => `${row - top},${column - first}`)),
  };
}

/**
 * The first and last column of most rows. A wider row is a keyboard's, unless it is only the rows
 * around it that are partly covered. @param {{row: number, column: number}[]} tiles
 */
function usualColumns(tiles) {
  const rows = [...new Set(tiles.map(({ row }) => row))].map((row) =>
    tiles.filter((tile) => tile.row === row).map(({ column }) => column),
  );
  const firsts = rows.map((columns) => Math.min(...columns));
  const lasts = rows.map((columns) => Math.max(...columns));
  const usual = [-median(firsts.map((x) => -x)), median(lasts)];
  const widest = [Math.min(...firsts), Math.max(...lasts)];
  return widest[1] - widest[0] - (usual[1] - usual[0]) <= 2 ? widest : usual;
}

/** The centre of each row or column, from its tiles or else from its nearest neighbour's. @param {number[][]} places @param {number} first @param {number} last @param {number} step */
function centres(places, first, last, step) {
  return Array.from({ length: last - first + 1 }, (_, at) => {
    const distance = Math.min(...places.map(([index]) => Math.abs(index - first - at)));
    const nearest = places.filter(([index]) => Math.abs(index - first - at) === distance);
    return median(nearest.map(([index, centre]) => centre + (first + at - index) * step));
  });
}
