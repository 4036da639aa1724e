// A clip's card, which plays at its true timing or goes a step at a time.

/** @import { Clip } from "./types.js" */
import { add, addButton, count, find, joined, listed } from "../../../pages/script/dom.js";
import { CardList } from "../../../pages/script/list.js";
import { addFacts, addPath } from "./card.js";
import { data } from "./data.js";
import { framesWanted } from "./events.js";
import { followPlace } from "./sheet.js";
import { Stage } from "./stage.js";

/** How long a clip that has finished rests before it is shown again. */
const REST_MS = 1000;

/** What shows each card at a time on the clock. @type {WeakMap<Element, (ms: number) => void>} */
const players = new WeakMap();
/** @type {Set<Element>} */
const clipsInView = new Set();
const clipWatcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    if (isIntersecting) clipsInView.add(target);
    else clipsInView.delete(target);
  }
});
let clockMs = 0;
let isPaused = false;

/** One cycle's steps, each with its end, and how long the clip plays. @param {Clip} clip */
function schedule({ frames, durations_ms, direction, repeat, fps }) {
  let steps = frames.map((sprite, number) => ({ sprite, number, ms: durations_ms[number] ?? 1000 / (fps ?? data.fps) }));
  // A step of no duration halts the clip.
  const halt = steps.findIndex(({ ms }) => ms === 0);
  const passes = halt >= 0 ? 1 : repeat;
  if (halt >= 0) steps = steps.slice(0, halt + 1);
  if (direction.endsWith("reverse")) steps.reverse();
  const turnsBack = direction.startsWith("pingpong") && steps.length > 1;
  const beats = turnsBack ? 1 + passes * (steps.length - 1) : passes * steps.length;
  if (turnsBack) steps = steps.concat(steps.slice(1, -1).reverse());
  let cycleMs = 0;
  const cycle = steps.map((step) => ({ ...step, endMs: (cycleMs += step.ms) }));
  const last = Math.max(beats - 1, 0) % cycle.length;
  const totalMs = passes ? Math.floor((beats - 1) / cycle.length) * cycleMs + cycle[last].endMs : Infinity;
  return { cycle, cycleMs, last, totalMs };
}

/** @param {HTMLElement} card @param {number} index */
function fillClipCard(card, index) {
  const clip = data.clips[index];
  const { cycle, cycleMs, last, totalMs } = schedule(clip);
  const stage = new Stage(card, clip.frames);
  add(card, "h3", "", clip.name);
  addFacts(card, [
    `${count(clip.frames.length, "frame")}, ${Math.round(cycleMs)} ms`,
    joined([clip.direction !== "forward" && clip.direction, clip.repeat && `repeat ${clip.repeat}`, clip.fps && `${clip.fps} fps`], ", "),
  ]);
  const caption = add(card, "p", "step");
  const frameName = add(caption, "span");
  const frameTime = add(caption, "span");
  let shownBeat = -1;

  /** @param {number} beat */
  function showBeat(beat) {
    if (beat === shownBeat) return;
    shownBeat = beat;
    const { sprite, number, ms } = cycle[beat];
    stage.show(sprite);
    frameName.textContent = data.sprites[sprite].name;
    frameTime.textContent = `${number + 1} of ${clip.frames.length} · ${ms ? `${listed([ms])} ms` : "halts"}`;
  }

  /** The card keeps its step until the clips play again. @param {1 | -1} direction */
  function step(direction) {
    setPaused(true);
    card.classList.add("held");
    showBeat((shownBeat + direction + cycle.length) % cycle.length);
    followPlace(data.sprites[cycle[shownBeat].sprite]);
  }

  const tools = add(card, "div", "tools");
  addButton(tools, "‹", () => step(-1)).ariaLabel = "Previous frame";
  addButton(tools, "›", () => step(1)).ariaLabel = "Next frame";
  addButton(tools, "Frames", () => framesWanted.send(index), "frames");
  addPath(card, "Clip", clip.ident);
  card.addEventListener("keydown", (event) => {
    if (event.altKey || event.metaKey) return;
    if (event.key === "ArrowLeft") step(-1);
    if (event.key === "ArrowRight") step(1);
  });

  showBeat(0);
  players.set(card, (clock) => {
    const ms = clock % (totalMs + REST_MS);
    const beat = ms < totalMs ? cycle.findIndex(({ endMs }) => endMs > ms % cycleMs) : -1;
    showBeat(beat >= 0 ? beat : last);
  });
  clipWatcher.observe(card);
}

export const clipList = new CardList("#clips", fillClipCard);

/** @param {boolean} pause */
function setPaused(pause) {
  isPaused = pause;
  find("#pause").textContent = pause ? "Play" : "Pause";
  if (pause) return;
  for (const card of document.querySelectorAll(".held")) card.classList.remove("held");
}

/** @param {number} before */
function animate(before) {
  requestAnimationFrame((now) => {
    if (!isPaused) {
      clockMs += Math.max(now - before, 0);
      for (const card of clipsInView) players.get(card)?.(clockMs);
    }
    animate(now);
  });
}

export function startClock() {
  find("#pause").hidden = data.clips.length === 0;
  find("#pause").addEventListener("click", () => setPaused(!isPaused));
  setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);
  animate(performance.now());
}
