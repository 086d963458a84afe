// Hand-ins written from the format in docs/links.md. It shares nothing with the product.

const text = (words) => [Buffer.byteLength(words), ...Buffer.from(words)];

/** The address of a hand-in for the first two challenges, of which the first is won if `tries` is 2. */
export function handInLink(pupil, name, tries) {
  const win = tries === 2 ? [1, 1, 5, ...text("1-3"), 0, 0, 3, 9, 18, 18] : [0];
  const value = [0, 0, pupil >> 8, pupil & 255, 128, 128, 128, 216, 6, ...text(name), 2, 1, tries, 0, ...win, 2, 0, 0, 0];
  const bytes = [2, 0, value.length + 7, ...value];
  const hash = bytes.reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
  const bits = bytes.map((byte) => byte.toString(2).padStart(8, "0")).join("") + BigInt.asUintN(32, hash).toString(2).padStart(32, "0");
  return `#/class/${bits.match(/.{1,5}/g).map((five) => parseInt(five.padEnd(5, "0"), 2).toString(32)).join("")}`;
}
