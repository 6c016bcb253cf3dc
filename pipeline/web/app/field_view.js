// A play from above, with the offense going up the page.

import { at, clearedContext, colorOf, COLORS, picked, stroke } from "./canvas.js";
import { h } from "./dom.js";

/**
 * @typedef {import("./types.js").Point} Point
 * @typedef {{left: number, right: number, back: number, front: number}} Bounds
 * @typedef {{sidelines: Point, hashes: number[], toGoal: number | null, length: number}} Ground
 * @typedef {{players: import("./types.js").Runner[], snapTick: number, carrier: string, ball: Point[], ground: Ground, bounds: Bounds}} Scene
 */

/** Rush's own field. @param {number | null} toGoal @returns {Ground} */
export const rushGround = (toGoal) => ({ sidelines: [-31.5, 31.5], hashes: [], toGoal, length: 100 });

/** The least ground that shows the line and all the points. @param {Point[]} points @returns {Bounds} */
export function boundsOf(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return { left: Math.min(-12, ...xs) - 2, right: Math.max(12, ...xs) + 2, back: Math.min(-7, ...ys) - 2, front: Math.min(Math.max(12, ...ys) + 2, 45) };
}

/** @param {CanvasRenderingContext2D} context @param {Ground} ground @param {(point: Point) => Point} place @param {number} scale */
function drawGround(context, { sidelines: [left, right], hashes, toGoal, length }, place, scale) {
  const goal = toGoal ?? length / 2;
  const across = (/** @type {number} */ y) => [place([left, y]), place([right, y])];
  Object.assign(context, { font: `700 ${Math.max(10, 1.5 * scale)}px system-ui`, fillStyle: "#ffffff48" });
  for (let yard = 0; yard <= length; ++yard) {
    const y = goal - yard;
    if (yard % 5 === 0) stroke(context, across(y), "#ffffff30", yard % length ? 1 : 3);
    else for (const x of hashes) stroke(context, [place([x - 0.3, y]), place([x + 0.3, y])], "#ffffff30", 1);
    if (toGoal !== null && yard % 10 === 0)
      for (const x of [left + 9, right - 9]) context.fillText(String(Math.min(yard, length - yard) || "G"), ...place([x, y]));
  }
  for (const x of [left, right]) stroke(context, [place([x, goal - length - 10]), place([x, goal + 10])], "#ffffff70", 2);
  stroke(context, across(0), COLORS.line, 1.5);
}

export class FieldView {
  /** @type {Map<string, Point>} */
  marks = new Map();
  /** The middle of the drawing in yards, and its pixels to a yard. */
  view = { x: 0, y: 0, scale: 1 };

  /** @param {(id: string) => void} onPick */
  constructor(onPick) {
    this.element = h("canvas", { className: "turf", onclick: (click) => onPick(picked(this.marks, click)) });
  }

  /** @param {string} id */
  groundOf(id) {
    return /** @type {Point} */ (this.marks.get(id));
  }

  /** @param {Point} pixel */
  spotAt([x, y]) {
    const { view, element } = this;
    const right = view.x + (x - element.clientWidth / 2) / view.scale;
    const downfield = view.y - (y - element.clientHeight / 2) / view.scale;
    return `field ${right.toFixed(2)},${downfield.toFixed(2)}`;
  }

  /** @param {Scene | null} scene @param {number} tick from the snap @param {string} chosen */
  draw(scene, tick, chosen) {
    const context = clearedContext(this.element);
    this.marks.clear();
    if (!scene) return;
    const { left, right, back, front } = scene.bounds;
    const { clientWidth: width, clientHeight: height } = this.element;
    const scale = Math.min(width / (right - left), height / (front - back));
    const view = (this.view = { x: (left + right) / 2, y: (back + front) / 2, scale });
    /** @type {(point: Point) => Point} */
    const place = ([x, y]) => [width / 2 + scale * (x - view.x), height / 2 - scale * (y - view.y)];
    drawGround(context, scene.ground, place, scale);

    const now = scene.snapTick + tick;
    const radius = Math.max(4, 0.72 * scale);
    for (const player of scene.players) {
      const spot = /** @type {Point} */ (at(player.path, now));
      const trail = [...player.path.slice(Math.max(scene.snapTick, 0), Math.max(Math.ceil(now), 0)), spot];
      if (player.id === chosen) stroke(context, player.path.slice(Math.max(scene.snapTick, 0)).map(place), COLORS.chosen, 2.5);
      else stroke(context, trail.map(place), colorOf(player, scene.carrier) + (player.side === "offense" ? "c0" : "50"), 1.5);
      this.marks.set(player.id, place(spot));
    }
    for (const player of scene.players) {
      const [x, y] = /** @type {Point} */ (this.marks.get(player.id));
      Object.assign(context, { fillStyle: player.id === chosen ? COLORS.chosen : colorOf(player, scene.carrier), font: `700 ${0.8 * radius}px system-ui` }).beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
      if (radius >= 7) Object.assign(context, { fillStyle: "#10251b" }).fillText(player.jersey || player.role, x, y, 1.8 * radius);
    }
    const ball = tick >= 0 && at(scene.ball, tick);
    if (!ball) return;
    Object.assign(context, { fillStyle: "#7a3b12", strokeStyle: "#fff", lineWidth: 1 }).beginPath();
    context.ellipse(...place([ball[0] + 0.5, ball[1] + 0.5]), 0.45 * radius, 0.7 * radius, 0.6, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  }
}
