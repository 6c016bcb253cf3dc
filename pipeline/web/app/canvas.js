// Canvas drawing that the film's overlay and the overhead fields share.

/** @typedef {import("./types.js").Point} Point */

export const TICK_S = 0.1;
export const COLORS = { offense: "#ffd23f", defense: "#8ecbff", ball: "#ff6a3d", chosen: "#ffffff", line: "#5b9bff" };

/** @param {import("./types.js").Runner} player @param {string} carrier */
export const colorOf = (player, carrier) =>
  (player.id === carrier ? COLORS.ball : player.side === "offense" ? COLORS.offense : COLORS.defense);

/** A path's point between two ticks. It holds its ends. @param {(Point | null)[]} path @param {number} tick @returns {Point | null} */
export function at(path, tick) {
  const place = Math.max(0, Math.min(tick, path.length - 1));
  const [a, b] = [path[Math.floor(place)], path[Math.ceil(place)]];
  return a && b ? [a[0] + (place % 1) * (b[0] - a[0]), a[1] + (place % 1) * (b[1] - a[1])] : null;
}

/** Clears a canvas, sized to its box, for drawing in CSS pixels. @param {HTMLCanvasElement} canvas */
export function clearedContext(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(devicePixelRatio, devicePixelRatio);
  return Object.assign(context, { lineJoin: "round", lineCap: "round", textAlign: "center", textBaseline: "middle" });
}

/** @param {CanvasRenderingContext2D} context @param {Point[]} points @param {string} strokeStyle @param {number} lineWidth */
export function stroke(context, points, strokeStyle, lineWidth) {
  Object.assign(context, { strokeStyle, lineWidth }).beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.stroke();
}

/** The id of the nearest mark within a finger's width of a click. @param {Map<string, Point>} marks @param {MouseEvent} click */
export function picked(marks, { offsetX, offsetY }) {
  let [best, nearest] = ["", 28];
  for (const [id, [x, y]] of marks) {
    const distance = Math.hypot(x - offsetX, y - offsetY);
    if (distance < nearest) [best, nearest] = [id, distance];
  }
  return best;
}
