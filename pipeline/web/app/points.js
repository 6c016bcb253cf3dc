// Placing the field on a frame that did not register: each point is a click on the picture, and
// then the same spot on a map.

import { url } from "./api.js";
import { clearedContext, COLORS, stroke } from "./canvas.js";
import { button, div, fill, h, select } from "./dom.js";
import { loadSetting, state } from "./state.js";

/** @typedef {import("./types.js").Point} Point @typedef {import("./types.js").Field} Field */

const MIN_POINTS = 4;
const MARGIN_YD = 3;

/** @param {Field} field */
const lengthOf = (field) => field.goal_to_goal + 2 * field.end_zone;
/** @param {Field} field */
const rowsOf = ({ width, hash }) => [0, hash, width - hash, width];

/** @param {CanvasRenderingContext2D} context @param {Point[]} points */
function drawPins(context, points) {
  points.forEach(([x, y], i) => {
    stroke(context, [[x, y], [x, y + 0.1]], COLORS.ball, 7);
    Object.assign(context, { fillStyle: COLORS.offense, font: "800 15px system-ui" }).fillText(String(i + 1), x + 10, y - 10);
  });
}

/** @param {HTMLCanvasElement} map @param {Field} field @param {Point[]} spots */
function drawMap(map, field, spots) {
  map.style.aspectRatio = String((lengthOf(field) + 2 * MARGIN_YD) / (field.width + 2 * MARGIN_YD));
  const context = clearedContext(map);
  const scale = map.clientWidth / (lengthOf(field) + 2 * MARGIN_YD);
  /** @type {(point: Point) => Point} */
  const place = ([x, y]) => [scale * (x + MARGIN_YD), scale * (field.width - y + MARGIN_YD)];
  Object.assign(context, { fillStyle: "#fff", font: "700 11px system-ui" });
  for (let yard = 0; yard <= field.goal_to_goal; yard += 5) {
    const x = field.end_zone + yard;
    stroke(context, [place([x, 0]), place([x, field.width])], "#fff7", 1);
    if (yard % 10 === 0) context.fillText(String(Math.min(yard, field.goal_to_goal - yard) || "G"), ...place([x, 8]));
  }
  for (const y of rowsOf(field)) stroke(context, [place([0, y]), place([lengthOf(field), y])], y % field.width ? "#fff5" : "#fff", 1);
  drawPins(context, spots.map(place));
}

/** The crossing of a yard line with a sideline or a row of hash marks that is nearest. @param {MouseEvent} click @param {Field} field @returns {Point} */
function crossingAt({ offsetX, offsetY, target }, field) {
  const scale = /** @type {Element} */ (target).clientWidth / (lengthOf(field) + 2 * MARGIN_YD);
  const [x, y] = [offsetX / scale - MARGIN_YD, field.width + MARGIN_YD - offsetY / scale];
  const [row] = rowsOf(field).sort((a, b) => Math.abs(a - y) - Math.abs(b - y));
  return [Math.max(0, Math.min(5 * Math.round(x / 5), lengthOf(field))), row];
}

/** @param {import("./types.js").Play} play @param {number} time_s @param {(edit: import("./types.js").Edit) => Promise<boolean>} apply */
export function askForPoints(play, time_s, apply) {
  const { fields } = state.vocabulary;
  /** As shares of the picture. @type {Point[]} */
  const clicks = [];
  /** @type {Point[]} */
  const spots = [];
  const code = select("Field", Object.keys(fields), play.aspect ? play.field : loadSetting("field", "") || play.field, () => reset(0));
  const [overlay, map, prompt] = [h("canvas"), h("canvas", { className: "turf" }), h("h3", { className: "grow" })];
  const finish = button("Read the play again", async () => {
    const value = [code.value, ...spots.map((spot, i) => [...clicks[i], ...spot].map((number) => number.toFixed(4)).join())].join(" ");
    if (await apply({ fix: "points", time_s, value })) dialog.close();
    else fill(prompt, "No camera fits those points. Check each, and that they are not in a line.");
  }, "primary");

  const draw = () => {
    drawPins(clearedContext(overlay), clicks.map(([x, y]) => [x * overlay.clientWidth, y * overlay.clientHeight]));
    drawMap(map, fields[code.value], spots);
    fill(prompt, clicks.length > spots.length ? "Now click the same spot on the map."
      : `Point ${spots.length + 1}: click where a yard line meets a sideline or the hash marks. Spread four or more wide.`);
    finish.disabled = spots.length < MIN_POINTS;
  };
  const reset = (/** @type {number} */ count) => {
    clicks.length = spots.length = Math.max(count, 0);
    draw();
  };
  overlay.onclick = ({ offsetX, offsetY }) => {
    clicks[spots.length] = [offsetX / overlay.clientWidth, offsetY / overlay.clientHeight];
    draw();
  };
  map.onclick = (click) => {
    if (clicks.length) spots[clicks.length - 1] = crossingAt(click, fields[code.value]);
    draw();
  };
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { className: "points", onclose: () => dialog.remove() },
    div("row", prompt, code, button("Back", () => reset(clicks.length - 1)), button("Cancel", () => dialog.close()), finish),
    div("frame", h("img", { src: url("/api/play/frame", { id: play.id, time_s }), alt: "The frame", onload: draw }), overlay),
    h("figure", {}, map, h("figcaption", {}, "The camera's sideline is at the bottom.")));
  document.body.append(dialog);
  dialog.showModal();
  draw();
}
