// gzip looks back only 32 KB, so it finds a repeat only if the two copies lie close together.

const SHINGLE = 6;
/** A run of bytes that this many functions share says nothing about which are alike. */
const TOO_COMMON = 150;
/** How much a function's pull on the next choice fades with each one placed after it. */
const FADE = 0.96;

/**
 * An order in which each item follows those it shares the most rare runs of bytes with.
 * @param {Buffer[]} items
 * @returns {number[]} Indices into `items`.
 */
export function similarOrder(items) {
  /** @type {Map<number, number[]>} */
  const holders = new Map();
  const shingles = items.map((bytes, index) => {
    const own = new Set(Array.from({ length: Math.max(0, bytes.length - SHINGLE + 1) }, (_, at) => bytes.readUIntLE(at, SHINGLE)));
    for (const shingle of own) {
      if (!holders.has(shingle)) holders.set(shingle, []);
      holders.get(shingle)?.push(index);
    }
    return own;
  });

  const unplaced = new Set(items.keys());
  const pull = new Float64Array(items.length);
  /** @type {number[]} */
  const order = [];
  const appeal = (/** @type {number} */ index) => pull[index] / Math.sqrt(items[index].length);
  while (unplaced.size > 0) {
    const next = [...unplaced].reduce((best, index) => (appeal(index) > appeal(best) ? index : best));
    order.push(next);
    unplaced.delete(next);
    for (const index of unplaced) pull[index] *= FADE;
    for (const shingle of shingles[next]) {
      const sharers = holders.get(shingle) ?? [];
      if (sharers.length < TOO_COMMON) for (const index of sharers) pull[index] += 1 / sharers.length;
    }
  }
  return order;
}
