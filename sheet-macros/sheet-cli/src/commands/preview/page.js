/** @typedef {[number, number]} Pair */
/** @typedef {[number, number, number, number]} Rect */
/** @typedef {{image: string | null, size: Pair | null}} Page */
/**
 * @typedef {{name: string, ident: string, page: number, rect: Rect, offset: Pair, size: Pair,
 *   rotation: "none" | "cw" | "ccw" | "half", flip: [boolean, boolean], pivot: Pair | null,
 *   nine_slice: Rect | null}} Sprite
 * @typedef {{name: string, ident: string, frames: number[], direction: string, repeat: number,
 *   durations_ms: (number | null)[] | null}} Clip
 * @typedef {{level: string, rendered: string, mark: {page: number, rect: Rect} | null}} Fault
 * @typedef {{format: string, total: number, sprites: [number, boolean][]}} Pixels
 * @typedef {{title: string, module: string, fps: number, errors: number, warnings: number,
 *   diagnostics: Fault[], pixels: Pixels | null, pages: Page[], images: (string | null)[],
 *   sprites: Sprite[], clips: Clip[]}} Data
 */

const STAGE = { width: 146, height: 120 };
/** How long a clip that has finished rests before it is shown again. */
const REST_MS = 1000;
const TURNS = { none: 0, cw: -1, ccw: 1, half: 2 };

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @type {Data} */
const data = JSON.parse(find("#data").textContent ?? "");
const images = data.images.map((src) => (src ? Object.assign(new Image(), { src, alt: "" }) : null));
/** @type {{name: string, card: HTMLElement, outline?: SVGElement}[]} */
const searchable = [];
/** What to draw for each card, once it scrolls into view. @type {Map<Element, () => void>} */
const painters = new Map();
/** @type {Set<Element>} */
const inView = new Set();
let clockMs = 0;
let isPaused = false;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag @param {string} className @param {string} text
 */
function add(parent, tag, className = "", text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
function addShape(parent, tag, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return parent.appendChild(shape);
}

/** @param {number} number @param {string} noun */
const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
/** @param {number} part @param {number} whole */
const percent = (part, whole) => `${(100 * part) / whole}%`;

/** Shows a page with room for the rects that leave it. @param {Page} page @param {number} index */
function showPage(page, index) {
  let [width, height] = page.size ?? [1, 1];
  for (const { rect: [x, y, w, h] } of spritesByPage[index]) {
    [width, height] = [Math.max(width, x + w), Math.max(height, y + h)];
  }
  const figure = add(find("#pages"), "figure");
  const facts = [page.image ?? `page ${index}`, page.size?.join(" × "), images[index] ? "" : "no image to show"];
  add(figure, "figcaption", "", facts.filter(Boolean).join(" · "));
  const frame = add(figure, "div");
  frame.style.maxWidth = `min(${width * 16}px, ${(80 * width) / height}vh)`;
  const paper = frame.appendChild(images[index] ?? document.createElement("span"));
  paper.className = width < 600 ? "paper pixelated" : "paper";
  const [w, h] = page.size ?? [width, height];
  Object.assign(paper.style, { width: percent(w, width), height: percent(h, height) });
  return addShape(frame, "svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
}

/** Outlines a rect, which lights up with `item`. @param {number} page @param {Rect} rect @param {HTMLElement} item */
function outline(page, [x, y, width, height], item) {
  const shape = addShape(overlays[page], "rect", { x, y, width, height });
  const update = () => shape.classList.toggle("current", item.matches(":hover, :focus-within"));
  for (const event of ["pointerenter", "pointerleave", "focusin", "focusout"]) item.addEventListener(event, update);
  return shape;
}

/** Draws a sprite upright, in its untrimmed box. @param {HTMLCanvasElement} canvas @param {Sprite} sprite */
function draw(canvas, { page, rect: [x, y, w, h], rotation, offset, size, flip }) {
  const [context, image] = [canvas.getContext("2d"), images[page]];
  if (!context || !image?.naturalWidth) return;
  const [across, down] = TURNS[rotation] % 2 ? [h, w] : [w, h];
  const scale = Number(canvas.dataset.scale);
  context.reset();
  context.imageSmoothingEnabled = scale < 1;
  context.scale(scale, scale);
  context.transform(flip[0] ? -1 : 1, 0, 0, flip[1] ? -1 : 1, flip[0] ? size[0] : 0, flip[1] ? size[1] : 0);
  context.translate(offset[0] + across / 2, offset[1] + down / 2);
  context.rotate((TURNS[rotation] * Math.PI) / 2);
  context.drawImage(image, x, y, w, h, -w / 2, -h / 2, w, h);
}

/** @param {"Sprite" | "Clip"} kind @param {Sprite | Clip} item @param {Pair} size @param {unknown[]} facts */
function addCard(kind, { name, ident }, [width, height], facts) {
  const card = add(find(`#${kind.toLowerCase()}s ul`), "li");
  const box = add(add(card, "div", "stage"), "div");
  const fit = Math.min(STAGE.width / width, STAGE.height / height, 6);
  const scale = fit >= 1 ? Math.floor(fit) : fit;
  const canvas = Object.assign(add(box, "canvas"), { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  canvas.dataset.scale = String(scale);
  add(card, "h3", "", name);
  add(card, "p", "facts", facts.filter(Boolean).join("\n"));
  const [button, path] = [add(card, "button"), `${data.module}::${kind}::${ident}`];
  const code = add(button, "code");
  for (const part of path.split(/(?<=::)/)) code.append(part, document.createElement("wbr"));
  button.title = "Copy";
  button.addEventListener("click", () => copy(path, code));
  watcher.observe(card);
  return { card, box, canvas, button };
}

/** @param {string} path @param {HTMLElement} code */
async function copy(path, code) {
  let message = `Copied ${path}`;
  try {
    await navigator.clipboard.writeText(path);
  } catch {
    getSelection()?.selectAllChildren(code);
    message = "The path is selected: copy it from there";
  }
  const status = Object.assign(find("#status"), { textContent: message });
  setTimeout(() => status.textContent === message && status.replaceChildren(), 2500);
}

/** @param {Sprite} sprite @param {number} index */
function showSprite(sprite, index) {
  const { rect: [x, y, w, h], size, offset, pivot, rotation } = sprite;
  const trimmed = TURNS[rotation] % 2 ? [h, w] : [w, h];
  const [bytes, isShared] = data.pixels?.sprites[index] ?? [];
  const { card, box, canvas, button } = addCard("Sprite", sprite, size, [
    `${size.join(" × ")} at ${x}, ${y}`,
    String([trimmed, offset]) !== String([size, 0, 0]) && `trimmed to ${trimmed.join(" × ")} at ${offset.join(", ")}`,
    rotation !== "none" && `stored turned (${rotation})`,
    pivot && `pivot ${pivot.map((value) => Number(value.toFixed(2))).join(", ")}`,
    sprite.nine_slice && `nine-slice ${sprite.nine_slice.join(", ")}`,
    bytes !== undefined && count(bytes, "byte") + (isShared ? ", shared" : ""),
  ]);
  if (pivot) Object.assign(add(box, "span", "pivot").style, { left: percent(pivot[0], size[0]), top: percent(pivot[1], size[1]) });
  const shape = outline(sprite.page, sprite.rect, card);
  addShape(shape, "title", {}).textContent = sprite.name;
  shape.addEventListener("click", () => button.focus());
  painters.set(card, () => {
    draw(canvas, sprite);
    painters.delete(card);
  });
  searchable.push({ name: `${sprite.name}\n${sprite.ident}`.toLowerCase(), card, outline: shape });
}

/** One cycle's steps, each with its end, and how long the clip plays. @param {Clip} clip */
function schedule({ frames, durations_ms, direction, repeat }) {
  let steps = frames.map((sprite, step) => ({ sprite, ms: durations_ms?.[step] ?? 1000 / data.fps }));
  const halt = steps.findIndex(({ ms }) => ms === 0);
  if (halt >= 0) [steps, repeat] = [steps.slice(0, halt + 1), 1];
  if (direction.endsWith("reverse")) steps.reverse();
  const turnsBack = direction.startsWith("pingpong") && steps.length > 1;
  const beats = turnsBack ? 1 + repeat * (steps.length - 1) : repeat * steps.length;
  if (turnsBack) steps = steps.concat(steps.slice(1, -1).reverse());
  let cycleMs = 0;
  const cycle = steps.map(({ sprite, ms }) => ({ sprite, endMs: (cycleMs += ms) }));
  const last = cycle[Math.max(beats - 1, 0) % cycle.length];
  const totalMs = repeat ? Math.floor((beats - 1) / cycle.length) * cycleMs + last.endMs : Infinity;
  return { cycle, cycleMs, last, totalMs };
}

/** @param {Clip} clip */
function showClip(clip) {
  const { cycle, cycleMs, last, totalMs } = schedule(clip);
  /** @param {number} axis */
  const longest = (axis) => clip.frames.reduce((most, frame) => Math.max(most, data.sprites[frame].size[axis]), 1);
  const { card, canvas } = addCard("Clip", clip, [longest(0), longest(1)], [
    `${count(clip.frames.length, "frame")}, ${Math.round(cycleMs)} ms`,
    [clip.direction !== "forward" && clip.direction, clip.repeat && `repeat ${clip.repeat}`].filter(Boolean).join(", "),
  ]);
  painters.set(card, () => {
    const ms = clockMs % (totalMs + REST_MS);
    const { sprite } = (ms < totalMs && cycle.find(({ endMs }) => endMs > ms % cycleMs)) || last;
    if (canvas.dataset.sprite !== String(sprite)) draw(canvas, data.sprites[sprite]);
    canvas.dataset.sprite = String(sprite);
  });
  searchable.push({ name: `${clip.name}\n${clip.ident}`.toLowerCase(), card });
}

/** @param {Fault} fault */
function showFault({ level, rendered, mark }) {
  const item = add(find("#faults ul"), "li", level);
  add(item, "pre", "", rendered).tabIndex = 0;
  if (mark && overlays[mark.page]) outline(mark.page, mark.rect, item).classList.add(level);
}

function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const { name, card, outline } of searchable) {
    card.hidden = !words.every((word) => name.includes(word));
    outline?.classList.toggle("passed-over", card.hidden);
  }
  for (const list of ["#faults", "#clips", "#sprites"]) find(list).hidden = !find(`${list} li:not([hidden])`);
  find("#nothing").hidden = !search.value || searchable.some(({ card }) => !card.hidden);
}

/** @param {boolean} pause */
function setPaused(pause) {
  isPaused = pause;
  find("#pause").ariaPressed = String(pause);
  find("#pause").textContent = pause ? "Play" : "Pause";
}

/** @param {number} before */
function animate(before) {
  requestAnimationFrame((now) => {
    clockMs += isPaused ? 0 : Math.max(now - before, 0);
    if (images.every((image) => image?.complete ?? true)) inView.forEach((card) => painters.get(card)?.());
    animate(now);
  });
}

const watcher = new IntersectionObserver(
  (changes) => changes.forEach(({ target, isIntersecting }) => inView[isIntersecting ? "add" : "delete"](target)),
  { rootMargin: "400px" },
);
const search = /** @type {HTMLInputElement} */ (find("#search"));
const spritesByPage = data.pages.map(() => /** @type {Sprite[]} */ ([]));
data.sprites.forEach((sprite) => spritesByPage[sprite.page].push(sprite));
const overlays = data.pages.map(showPage);
data.sprites.forEach(showSprite);
data.clips.forEach(showClip);
data.diagnostics.forEach(showFault);

document.title = find("#title").textContent = data.title;
find("#summary").textContent = [
  count(data.sprites.length, "sprite"),
  data.clips.length && count(data.clips.length, "clip"),
  data.pixels && `${count(data.pixels.total, "byte")} as ${data.pixels.format}`,
  data.errors && count(data.errors, "error"),
  data.warnings && count(data.warnings, "warning"),
].filter(Boolean).join(" · ");
search.addEventListener("input", filter);
find("#pause").hidden = data.clips.length === 0;
find("#pause").addEventListener("click", () => setPaused(!isPaused));
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== search) {
    event.preventDefault();
    search.focus();
  }
});
setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);
filter();
animate(performance.now());
