// The picture of a card, as something to drag and tap on. The server draws the picture, as it does for print.

import { div } from "./dom.js";
import { cornersOf, distance, MAX_CORNERS, playerOf } from "./drawing_edits.js";

/**
 * @typedef {import("./types.js").Point} Point
 * @typedef {import("./drawing_edits.js").Man} Man
 * @typedef {{drawing: import("./drawing_edits.js").Drawing, svg: string, across: Point[], downfield: Point[]}} Picture
 * @typedef {object} Gesture
 * @property {boolean} dragged or else tapped
 * @property {Point[]} corners in yards, after the first point; for a tap, the point itself
 * @property {Man | undefined} from the man on whom it began
 * @property {number} corner the corner of the chosen man's line on which it began, or -1
 * @property {(side: Man["side"]) => Man | undefined} onto the man of a side on whom it ended
 */

// These are in the picture's units, in which a man's radius is a little over 1.
const REACH = 1.7;
const DRAG_DISTANCE = 0.7;
const WOBBLE = 0.8;

/** Reads a piecewise linear scale, from one of its knots' coordinates to the other. @param {Point[]} knots @param {number} value @param {0 | 1} from */
function onScale(knots, value, from) {
  const sorted = [...knots].sort((a, b) => a[from] - b[from]);
  const next = sorted.findIndex((knot) => knot[from] >= value);
  if (next <= 0) return sorted.at(next)?.[1 - from] ?? 0;
  const [a, b] = [sorted[next - 1], sorted[next]];
  return a[1 - from] + ((value - a[from]) / (b[from] - a[from])) * (b[1 - from] - a[1 - from]);
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export class CardBoard {
  element = div("board");
  /** @type {Picture | undefined} */
  picture;
  /** @type {Man | undefined} */
  chosen;
  /** Whether a drag moves what it began on, or else draws a line. */
  moving = true;
  /** The pointer's way so far, in the picture's units. @type {Point[]} */
  stroke = [];
  ghost = shape("path", { class: "ghost" });

  /** @param {(gesture: Gesture) => unknown} onGesture */
  constructor(onGesture) {
    const { element } = this;
    element.onpointerdown = (event) => {
      if (!event.isPrimary || event.button) return;
      element.setPointerCapture(event.pointerId);
      this.stroke = [this.pointOf(event)];
    };
    element.onpointermove = (event) => {
      if (!event.isPrimary || !this.stroke.length) return;
      this.stroke.push(this.pointOf(event));
      const [x, y] = this.stroke[this.stroke.length - 1];
      this.ghost.setAttribute("d", this.moving ? `M${x - 1.15} ${y}a1.15 1.15 0 1 0 0 -.01` : `M${this.stroke.join("L")}`);
    };
    element.onpointerup = (event) => {
      if (!event.isPrimary || !this.stroke.length) return;
      const gesture = this.gestureOf(this.stroke);
      this.endStroke();
      onGesture(gesture);
    };
    element.onpointercancel = () => this.endStroke();
  }

  endStroke() {
    this.stroke = [];
    this.ghost.removeAttribute("d");
  }

  /** @param {PointerEvent} event @returns {Point} */
  pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.element.querySelector("svg")?.getScreenCTM()?.inverse());
    return [x, y];
  }

  /** @param {Point} point @param {0 | 1} from 0 for yards, and 1 for the picture's units @returns {Point} */
  converted([x, y], from) {
    const { across, downfield } = /** @type {Picture} */ (this.picture);
    return [onScale(across, x, from), onScale(downfield, y, from)];
  }

  /** @param {Point} point @param {Man["side"][]} sides @returns {Man | undefined} */
  manAt(point, sides) {
    const men = sides.flatMap((side) => (this.picture?.drawing[side] ?? [])
      .map(({ role, place }) => ({ side, role, gap: distance(point, this.converted(place, 0)) })));
    return men.filter(({ gap }) => gap < REACH).sort((a, b) => a.gap - b.gap)[0];
  }

  /** The corners of the chosen man's line that can be dragged. A block's end is its defender. */
  handles() {
    if (!this.chosen || !this.picture || !this.moving) return [];
    const { path, target } = playerOf(this.picture.drawing, this.chosen);
    return path.slice(0, target ? -1 : undefined).map((corner) => this.converted(corner, 0));
  }

  /** @param {Point[]} stroke @returns {Gesture} */
  gestureOf(stroke) {
    const [first, last] = [stroke[0], stroke[stroke.length - 1]];
    const dragged = stroke.some((point) => distance(point, first) > DRAG_DISTANCE);
    let corners = cornersOf(stroke, WOBBLE);
    for (let wobble = WOBBLE; corners.length > MAX_CORNERS + 1; wobble *= 1.5) corners = cornersOf(stroke, wobble);
    return {
      dragged,
      corners: corners.slice(1).map((corner) => this.converted(corner, 1)),
      from: this.manAt(first, ["offense", "defense"]),
      corner: this.handles().findIndex((handle) => distance(handle, first) < 0.6 * REACH),
      onto: (side) => this.manAt(last, [side]),
    };
  }

  /** @param {Picture} picture @param {Man | undefined} chosen @param {boolean} moving */
  show(picture, chosen, moving) {
    Object.assign(this, { picture, chosen, moving });
    const svg = new DOMParser().parseFromString(picture.svg, "image/svg+xml").documentElement;
    for (const side of /** @type {const} */ (["offense", "defense"])) {
      for (const { role, letter, place } of picture.drawing[side]) {
        const [cx, cy] = this.converted(place, 0);
        const isChosen = chosen?.side === side && chosen.role === role;
        svg.append(shape("circle", { cx, cy, r: 1.5, class: isChosen ? "grip chosen" : "grip", "aria-label": `${side} ${letter || role}` }));
      }
    }
    svg.append(...this.handles().map(([cx, cy]) => shape("circle", { cx, cy, r: 0.55, class: "handle" })), this.ghost);
    this.element.replaceChildren(svg);
  }
}
