// Runs the wasm build that is named, and prints its checksums as the other builds do.
import { readFileSync } from "node:fs";

/** @param {number} checksum */
function report(checksum) {
  console.log((checksum >>> 0).toString(16).padStart(8, "0"));
}

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host: { report } });
instance.exports.run();
