// A play's players and its line, drawn over its film.

import { at, clearedContext, colorOf, COLORS, stroke, TICK_S } from "./canvas.js";
import { h } from "./dom.js";
import { isLineman } from "./roles.js";

/** @typedef {import("./types.js").Point} Point @typedef {import("./types.js").Play} Play */

export class FilmOverlay {
  /** @type {Map<string, Point>} */
  marks = new Map();
  /** @type {Map<string, Point>} */
  feet = new Map();
  element = h("canvas");

  /** @param {string} id */
  groundOf(id) {
    return /** @type {Point} */ (this.feet.get(id));
  }

  /** @param {Point} pixel */
  spotAt([x, y]) {
    return `picture ${(x / this.element.clientWidth).toFixed(4)},${(y / this.element.clientHeight).toFixed(4)}`;
  }

  /** @param {Play} play @param {number} time_s @param {string} chosen @param {boolean} shown */
  draw(play, time_s, chosen, shown) {
    const context = clearedContext(this.element);
    const tick = (time_s - play.first_tick_s) / TICK_S;
    this.marks.clear();
    if (!shown || !play.players.length || tick < -1 || tick > play.players[0].path.length) return;
    const { clientWidth: width, clientHeight: height } = this.element;
    /** @type {(path: (Point | null)[]) => Point[]} */
    const place = (path) => {
      const point = at(path, tick);
      return point ? [[point[0] * width, point[1] * height]] : [];
    };
    stroke(context, play.line.flatMap(place), `${COLORS.line}c0`, 2);
    context.font = `700 ${Math.max(10, width / 95)}px system-ui`;
    for (const player of play.players) {
      const [[feet], [head]] = [place(player.feet), place(player.head)];
      if (!feet || !head) continue;
      const color = player.id === chosen ? COLORS.chosen : colorOf(player, play.ball_player);
      const radius = 0.27 * Math.abs(feet[1] - head[1]);
      this.marks.set(player.id, [(feet[0] + head[0]) / 2, (feet[1] + head[1]) / 2]);
      this.feet.set(player.id, feet);
      Object.assign(context, { strokeStyle: color, lineWidth: player.id === chosen ? 3 : 1.5 }).beginPath();
      context.setLineDash(player.seen[Math.round(tick)] === false ? [2, 4] : []);
      context.ellipse(...feet, radius, 0.4 * radius, 0, 0, 2 * Math.PI);
      context.stroke();
      context.setLineDash([]);
      // Linemen stand so close that their labels would only hide each other.
      if (isLineman(player.role) && player.id !== chosen) continue;
      const name = player.jersey || player.role;
      Object.assign(context, { strokeStyle: "#000b", lineWidth: 3 }).strokeText(name, head[0], head[1] - 6);
      Object.assign(context, { fillStyle: color }).fillText(name, head[0], head[1] - 6);
    }
  }
}
