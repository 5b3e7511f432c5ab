/**
 * The network's inner loops. Every argument is an address or a length in bytes, as kernel.wat describes.
 * @typedef {object} Kernel
 * @property {ArrayBuffer} buffer its memory
 * @property {(list: number, end: number, from: number, to: number, width: number) => void} add
 * @property {(input: number, length: number, matrix: number, from: number, to: number, width: number) => void} layer
 */

const MEMORY_BYTES = 1 << 20;
/** The size of a number, and of an address. */
export const WORD_BYTES = 4;
/** A list is of pairs: a row's address, and its weight. */
export const PAIR_BYTES = 2 * WORD_BYTES;

/** Bytes as words of four, which is how a typed array counts. A shift keeps it a whole number. @param {number} bytes */
export const inWords = (bytes) => bytes >> 2;

/** @param {BufferSource} code kernel.wasm @returns {Kernel} */
export function fastKernel(code) {
  const { memory, add, layer } = /** @type {any} */ (new WebAssembly.Instance(new WebAssembly.Module(code)).exports);
  return { buffer: memory.buffer, add, layer };
}

/** The same sums, rounded at the same points, for a browser without WebAssembly or its SIMD. @returns {Kernel} */
export function plainKernel() {
  const buffer = new ArrayBuffer(MEMORY_BYTES);
  const numbers = new Float32Array(buffer);
  const addresses = new Int32Array(buffer);
  const { fround } = Math;
  /** @type {Kernel["add"]} */
  const add = (list, end, from, to, width) => {
    const first = inWords(to);
    const last = inWords(to + width);
    const listEnd = inWords(end);
    numbers.copyWithin(first, inWords(from), inWords(from + width));
    for (let pair = inWords(list); pair < listEnd; pair += 2) {
      const weight = numbers[pair + 1];
      let cell = inWords(addresses[pair]);
      for (let at = first; at < last; at++) numbers[at] += fround(weight * numbers[cell++]);
    }
  };
  /** @type {Kernel["layer"]} */
  const layer = (input, length, matrix, from, to, width) => {
    const first = inWords(input);
    const units = inWords(length);
    let pairs = 0;
    for (let unit = 0; unit < units; unit++) {
      const value = numbers[first + unit];
      if (value <= 0) continue;
      addresses[2 * pairs] = matrix + unit * width;
      numbers[2 * pairs + 1] = value;
      pairs++;
    }
    add(0, PAIR_BYTES * pairs, from, to, width);
  };
  return { buffer, add, layer };
}

/** Whether a kernel gets a small sum right. Some browsers compile SIMD and then miscalculate. @param {Kernel} kernel */
function isSound({ buffer, layer }) {
  const at = { input: 4096, matrix: 4352, from: 4608, to: 4864, end: 8192 };
  const inputs = [2, -1, 0.5];
  const columns = 16;
  const matrix = Array.from({ length: inputs.length * columns }, (_, cell) => cell);
  new Float32Array(buffer, at.input).set(inputs);
  new Float32Array(buffer, at.matrix).set(matrix);
  new Float32Array(buffer, at.from, columns).fill(1);
  layer(at.input, WORD_BYTES * inputs.length, at.matrix, at.from, at.to, WORD_BYTES * columns);
  // The middle input is negative, so its row is left out.
  const expected = (/** @type {number} */ column) => 1 + 2 * matrix[column] + 0.5 * matrix[2 * columns + column];
  const isRight = new Float32Array(buffer, at.to, columns).every((sum, column) => sum === expected(column));
  new Uint8Array(buffer, 0, at.end).fill(0);
  return isRight;
}

/** The fast kernel if this browser can be trusted with it, and otherwise the plain one. @param {BufferSource} code */
export function bestKernel(code) {
  try {
    const kernel = fastKernel(code);
    if (isSound(kernel)) return { kernel, isFast: true };
  } catch {
    // Lockdown Mode on iOS has no WebAssembly, and older processors have no SIMD.
  }
  return { kernel: plainKernel(), isFast: false };
}
