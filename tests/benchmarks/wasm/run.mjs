// Times the two wasm builds that are named: one with no vectors, and one with `simd128`.
import { readFileSync } from "node:fs";

/** @typedef {Record<string, (times: number) => number>} Exports */

const WORKS = ["plain", "mirrored", "doubled", "blended", "blended_32"];
// So many draws dwarf the clearing and the summing of the screen.
const DRAWS = 10_000;
const ROUNDS = 200;

/**
 * @param {string} path
 * @returns {Exports}
 */
function load(path) {
  return new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path))).exports;
}

/**
 * @param {(times: number) => number} draw
 * @returns {number} the nanoseconds of one draw
 */
function sample(draw) {
  const start = performance.now();
  draw(DRAWS);
  return ((performance.now() - start) * 1e6) / DRAWS;
}

const scalar = load(process.argv[2]);
const vector = load(process.argv[3]);
console.log("| Work | ns | with simd128 |");
for (const work of WORKS) {
  if (scalar[work](1) !== vector[work](1) || scalar[work](1) === scalar[work](0)) {
    throw new Error(`the builds don't draw the same sprite for ${work}`);
  }
  let scalarTime = Infinity;
  let vectorTime = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    scalarTime = Math.min(scalarTime, sample(scalar[work]));
    vectorTime = Math.min(vectorTime, sample(vector[work]));
  }
  console.log(`| ${work} | ${scalarTime.toFixed(0)} | ${vectorTime.toFixed(0)} |`);
}
