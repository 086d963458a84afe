// Just enough of the wasm binary format to find code and data.

const CODE_SECTION = 10;
const DATA_SECTION = 11;

class Reader {
  at = 8;

  /**
   * Starts inside a section, just past its size.
   * @param {Buffer} wasm
   * @param {number} section
   */
  constructor(wasm, section) {
    this.wasm = wasm;
    while (this.number() !== section) this.sized();
    this.number();
  }

  number() {
    let number = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = this.wasm.readUInt8(this.at++);
      number |= (byte & 0x7f) << shift;
    }
    return number;
  }

  sized() {
    const size = this.number();
    return this.wasm.subarray(this.at, (this.at += size));
  }
}

/**
 * The bytes of each function that a module defines.
 * @param {Buffer} wasm
 */
export function functionBodies(wasm) {
  const reader = new Reader(wasm, CODE_SECTION);
  return Array.from({ length: reader.number() }, () => reader.sized());
}

/**
 * The first data segment, where Rust keeps its constants. Writing to the bytes changes the module.
 * @param {Buffer} wasm
 */
export function constants(wasm) {
  const reader = new Reader(wasm, DATA_SECTION);
  // The number of segments, this one's kind, and then its place as `i32.const ADDRESS end`.
  const [, , , address] = Array.from({ length: 5 }, () => reader.number());
  return { address, bytes: reader.sized() };
}
