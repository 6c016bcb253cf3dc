// Changes to a card's drawing. Places are in yards: to the offense's right of the ball, and past the line.

import { isOffensiveLineman } from "./roles.js";

/**
 * @typedef {import("./types.js").Point} Point
 * @typedef {{role: string, letter: string, jersey: string, place: Point, motion: Point[], job: string, path: Point[],
 *   target: string, unseen: boolean}} DrawnPlayer
 * @typedef {{offense: DrawnPlayer[], defense: DrawnPlayer[], ball_to: string, delivery: string}} Drawing
 * @typedef {{side: "offense" | "defense", role: string}} Man
 */

export const MAX_CORNERS = 12;
// A man who is dropped near one of these depths takes it, so that the line stays straight.
const DEPTHS_YD = { offense: [-0.8, -2.4], defense: [1.7] };
const NEAR_DEPTH_YD = 0.8;
// A leg that leans less than this, as a slope, was meant to be straight up or across.
const SQUARE_SLOPE = 0.18;

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Drawing} drawing @param {Man} man */
export const playerOf = (drawing, { side, role }) => /** @type {DrawnPlayer} */ (drawing[side].find((player) => player.role === role));

/** @param {DrawnPlayer} player */
export const atSnap = (player) => player.motion.at(-1) ?? player.place;

/** The corners of a stroke, by Douglas and Peucker's method. @param {Point[]} points @param {number} tolerance @returns {Point[]} */
export function cornersOf(points, tolerance) {
  const [first, last] = [points[0], points[points.length - 1]];
  const [dx, dy] = [last[0] - first[0], last[1] - first[1]];
  const gaps = points.map(([x, y]) => {
    const share = Math.max(0, Math.min(1, ((x - first[0]) * dx + (y - first[1]) * dy) / (dx * dx + dy * dy || 1)));
    return distance([x, y], [first[0] + share * dx, first[1] + share * dy]);
  });
  const farthest = gaps.indexOf(Math.max(...gaps));
  if (gaps[farthest] <= tolerance) return [first, last];
  return [...cornersOf(points.slice(0, farthest + 1), tolerance), ...cornersOf(points.slice(farthest), tolerance).slice(1)];
}

/** @param {Point} from @param {Point[]} corners @returns {Point[]} */
function squared(from, corners) {
  let last = from;
  return corners.map(([x, y]) => {
    const [dx, dy] = [Math.abs(x - last[0]), Math.abs(y - last[1])];
    last = [dx < SQUARE_SLOPE * dy ? last[0] : x, dy < SQUARE_SLOPE * dx ? last[1] : y];
    return last;
  });
}

/** Changes where a man is at the snap, and his line goes with him. @param {DrawnPlayer} player @param {() => void} change */
function withPathFollowing(player, change) {
  const [x0, y0] = atSnap(player);
  change();
  const [x1, y1] = atSnap(player);
  if (player.job !== "zone") player.path = player.path.map(([x, y]) => [x + x1 - x0, y + y1 - y0]);
}

/** Nobody can be put offside. @param {Drawing} drawing @param {Man} man @param {Point} to */
export function moveMan(drawing, man, [x, y]) {
  const player = playerOf(drawing, man);
  const depths = DEPTHS_YD[man.side];
  const onside = man.side === "offense" ? Math.min(y, depths[0]) : Math.max(y, depths[0]);
  withPathFollowing(player, () => {
    player.place = [Math.abs(x) < 0.35 ? 0 : x, depths.find((depth) => Math.abs(depth - onside) < NEAR_DEPTH_YD) ?? onside];
  });
  player.unseen = false;
}

/** @param {Drawing} drawing @param {Man} man @param {Point[]} corners none, to take his motion away */
export function drawMotion(drawing, man, corners) {
  const player = playerOf(drawing, man);
  withPathFollowing(player, () => {
    player.motion = squared(player.place, corners).map(([x, y]) => [x, Math.min(y, DEPTHS_YD.offense[1])]);
  });
}

/** @param {Drawing} drawing @param {Man} man @param {string} job @param {Point[]} corners @param {string} target a role of the other side */
export function drawJob(drawing, man, job, corners, target) {
  const player = playerOf(drawing, man);
  Object.assign(player, { job, path: squared(atSnap(player), corners), target, unseen: false });
}

/** Takes away his line, or if he has none, his motion and the ball. @param {Drawing} drawing @param {Man} man */
export function erase(drawing, man) {
  const player = playerOf(drawing, man);
  if (player.job) return drawJob(drawing, man, "", [], "");
  drawMotion(drawing, man, []);
  if (man.side === "offense" && drawing.ball_to === man.role) Object.assign(drawing, { ball_to: "", delivery: "" });
}

/** A man in the backfield is handed it, unless the line is protecting. Any other is thrown it. @param {Drawing} drawing @param {Man} man */
export function giveBall(drawing, man) {
  const player = playerOf(drawing, man);
  if (isOffensiveLineman(player.role)) throw new Error("A lineman cannot be given the ball");
  const [x, y] = atSnap(player);
  const passes = drawing.offense.some((other) => other.job === "pass_block");
  const handed = Math.abs(x) < 5 && y < -2 && !passes;
  Object.assign(drawing, { ball_to: player.role, delivery: player.role === "QB" ? "" : handed ? "handoff" : "pass" });
}
