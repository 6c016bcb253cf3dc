// Correcting tracks with a mouse or a finger, on the film or on the field from above.

import { COLORS, picked, stroke } from "./canvas.js";

/**
 * @typedef {import("./types.js").Point} Point
 * @typedef {import("./types.js").Edit} Edit
 *
 * @typedef {object} Surface A canvas on which players are drawn.
 * @property {HTMLCanvasElement} element
 * @property {Map<string, Point>} marks where each player can be picked, in pixels
 * @property {(id: string) => Point} groundOf where he stands, in pixels
 * @property {(pixel: Point) => string} spotAt the spot as a correction's value
 *
 * @typedef {{fix: string, player?: string, hint: string}} Tool What the next click on the ground says.
 */

/** @type {Record<string, Tool>} */
export const TOOLS = {
  end: { fix: "end", hint: "Stop the film at the whistle, and click the ground where the ball is down." },
  ball: { fix: "ball", hint: "Stop the film as the pass comes down, and click the ground under it." },
  offense: { fix: "add-player", player: "offense", hint: "Click the feet of the missing offensive player." },
  defense: { fix: "add-player", player: "defense", hint: "Click the feet of the missing defender." },
};

/** A press that moves less than this is a click. */
const MIN_DRAG_PX = 8;

/** A player is picked by his body or by the ring at his feet. @param {Surface} surface @param {PointerEvent} event */
function playerAt(surface, event) {
  const yFrom = (/** @type {Point} */ [, y]) => Math.abs(y - event.offsetY);
  /** @type {(id: string, body: Point) => [string, Point]} */
  const nearer = (id, body) => [id, yFrom(surface.groundOf(id)) < yFrom(body) ? surface.groundOf(id) : body];
  return picked(new Map([...surface.marks].map(([id, body]) => nearer(id, body))), event);
}

export class TrackEditor {
  /** @type {Tool | null} */
  tool = null;
  /** @type {{surface: Surface, id: string, from: Point, to: Point, moved: boolean} | null} */
  press = null;

  /** @param {Surface[]} surfaces @param {import("./review.js").Review} review */
  constructor(surfaces, review) {
    this.surfaces = surfaces;
    this.review = review;
    for (const surface of surfaces) {
      const { element } = surface;
      element.onpointerdown = (event) => this.pressOn(surface, event);
      element.onpointermove = (event) => this.moveOver(surface, event);
      element.onpointerup = () => this.release();
      element.onpointercancel = () => (this.press = null);
      // A finger on a player drags him. Anywhere else it scrolls the page.
      element.addEventListener("touchstart", (event) => this.press?.id && event.preventDefault(), { passive: false });
    }
  }

  /** @param {Tool | null} tool */
  choose(tool) {
    this.tool = tool;
    for (const { element } of this.surfaces) element.style.cursor = tool ? "crosshair" : "";
  }

  /** @param {Surface} surface @param {PointerEvent} event */
  pressOn(surface, event) {
    if (event.button !== 0) return;
    /** @type {Point} */
    const from = [event.offsetX, event.offsetY];
    this.press = { surface, id: this.tool ? "" : playerAt(surface, event), from, to: from, moved: false };
    surface.element.setPointerCapture(event.pointerId);
  }

  /** @param {Surface} surface @param {PointerEvent} event */
  moveOver(surface, event) {
    const { press } = this;
    if (!press) {
      if (!this.tool) surface.element.style.cursor = playerAt(surface, event) ? "grab" : "";
      return;
    }
    press.to = [event.offsetX, event.offsetY];
    press.moved ||= Math.hypot(press.to[0] - press.from[0], press.to[1] - press.from[1]) >= MIN_DRAG_PX;
    if (press.moved && press.id) this.review.playback.run(false);
  }

  async release() {
    const { press, tool, review } = this;
    const ground = this.draggedTo();
    this.press = null;
    if (!press) return;
    const time_s = review.playback.time_s;
    if (ground) {
      await review.correct({ fix: "move-player", player: press.id, time_s, value: press.surface.spotAt(ground) });
    } else if (tool) {
      review.useTool(null);
      await review.correct({ fix: tool.fix, player: tool.player, time_s, value: press.surface.spotAt(press.to) });
    } else if (!press.moved) {
      await review.pick(press.id);
    }
  }

  /** Where the dragged player would stand, in pixels. @returns {Point | null} */
  draggedTo() {
    const { press } = this;
    if (!press?.moved || !press.surface.marks.has(press.id)) return null;
    const [x, y] = press.surface.groundOf(press.id);
    return [x + press.to[0] - press.from[0], y + press.to[1] - press.from[1]];
  }

  /** Adds the drag to its surface, which must have just been drawn. */
  draw() {
    const ground = this.draggedTo();
    if (!ground || !this.press) return;
    const { surface, id } = this.press;
    const context = /** @type {CanvasRenderingContext2D} */ (surface.element.getContext("2d"));
    stroke(context, [surface.groundOf(id), ground], COLORS.chosen, 1.5);
    context.beginPath();
    context.arc(...ground, 7, 0, 2 * Math.PI);
    context.stroke();
  }
}
