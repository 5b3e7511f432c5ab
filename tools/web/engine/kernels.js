/**
 * The network's inner loops. Every argument is an address or a length in bytes, as kernel.wat describes.
 * @typedef {object} Kernel
 * @property {ArrayBuffer} buffer its memory
 * @property {(list: number, end: number, from: number, to: number, width: number) => void} add
 * @property {(input: number, length: number, matrix: number, from: number, to: number, width: number) => void} layer
 */

const MEMORY_BYTES = 1 << 20;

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
    numbers.copyWithin(to >> 2, from >> 2, (from + width) >> 2);
    for (let pair = list >> 2; pair < end >> 2; pair += 2) {
      const weight = numbers[pair + 1];
      for (let row = addresses[pair] >> 2, at = to >> 2, last = (to + width) >> 2; at < last; at++, row++) {
        numbers[at] += fround(weight * numbers[row]);
      }
    }
  };
  /** @type {Kernel["layer"]} */
  const layer = (input, length, matrix, from, to, width) => {
    let pairs = 0;
    for (let unit = 0; unit < length >> 2; unit++) {
      if (numbers[(input >> 2) + unit] <= 0) continue;
      addresses[2 * pairs] = matrix + unit * width;
      numbers[2 * pairs++ + 1] = numbers[(input >> 2) + unit];
    }
    add(0, 8 * pairs, from, to, width);
  };
  return { buffer, add, layer };
}

/** Whether a kernel gets a small sum right. Some browsers compile SIMD and then miscalculate. @param {Kernel} kernel */
function isSound({ buffer, layer }) {
  const [input, matrix, from, to] = [4096, 4352, 4608, 4864].map((address) => new Float32Array(buffer, address, 48));
  input.set([2, -1, 0.5]);
  matrix.set(matrix.map((_, at) => at));
  from.fill(1);
  layer(4096, 12, 4352, 4608, 4864, 64);
  const isRight = to.slice(0, 16).every((sum, column) => sum === 1 + 2 * column + 0.5 * (32 + column));
  new Uint8Array(buffer, 0, 8192).fill(0);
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
