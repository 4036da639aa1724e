const context = document.querySelector("canvas")?.getContext("2d");

/** @param {number} address @param {number} width @param {number} height */
function present(address, width, height) {
  const pixels = new Uint8ClampedArray(memory.buffer, address, 4 * width * height);
  context?.putImageData(new ImageData(pixels, width, height), 0, 0);
}

const { instance } = await WebAssembly.instantiateStreaming(fetch("web_example.wasm"), { page: { present } });
const { memory, frame } = /** @type {{memory: WebAssembly.Memory, frame: (ms: number) => void}} */ (instance.exports);

/** @param {number} ms */
function animate(ms) {
  frame(ms);
  requestAnimationFrame(animate);
}
requestAnimationFrame(animate);
