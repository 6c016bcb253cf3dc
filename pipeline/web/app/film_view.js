// A play's film, with its players and its line drawn over it.

import { url } from "./api.js";
import { at, clearedContext, colorOf, COLORS, picked, stroke, TICK_S } from "./canvas.js";
import { div, fill, h } from "./dom.js";

/** @typedef {import("./types.js").Point} Point @typedef {import("./types.js").Play} Play */

export class FilmView {
  /** @type {Map<string, Point>} */
  marks = new Map();
  /** The film's time at the start of the video. */
  offset_s = 0;
  /** @type {HTMLVideoElement | null} */
  video = null;
  message = h("p");

  /** @param {Play} play @param {(id: string) => void} onPick @param {() => void} onReady */
  constructor(play, onPick, onReady) {
    this.canvas = h("canvas", { onclick: (click) => onPick(picked(this.marks, click)) });
    const still = url("/api/play/frame", { id: play.id });
    if (play.has_film) this.load(play, still, onReady);
    this.element = div("screen", this.video ?? h("img", { src: still, alt: "" }), this.canvas, this.message);
    this.element.style.setProperty("--aspect", String(play.aspect ?? 16 / 9));
  }

  /**
   * The original is tried first. A converted clip stands in if the browser cannot play it, or if it
   * has black bars, which would put the drawing out of place.
   * @param {Play} play @param {string} poster @param {() => void} onReady
   */
  load(play, poster, onReady) {
    const video = h("video", { src: url("/api/play/film", { id: play.id }), muted: true, playsInline: true, preload: "auto", poster });
    let converted = false;
    const convert = () => {
      fill(this.message, converted ? `The film cannot be read. Has ${play.source} moved?` : "Converting the film for this browser…");
      if (converted) return onReady();
      converted = true;
      this.offset_s = play.from_s;
      video.src = url("/api/play/film", { id: play.id, converted: 1 });
    };
    video.onerror = convert;
    video.onloadedmetadata = () => {
      const aspect = video.videoWidth / video.videoHeight;
      if (!converted && !(Math.abs(aspect / (play.aspect ?? aspect) - 1) < 0.01)) return convert();
      fill(this.message);
      onReady();
    };
    this.video = video;
  }

  close() {
    if (!this.video) return;
    this.video.onerror = null;
    this.video.removeAttribute("src");
    this.video.load();
  }

  /** @param {Play} play @param {number} time_s @param {string} chosen @param {boolean} shown */
  draw(play, time_s, chosen, shown) {
    const context = clearedContext(this.canvas);
    const tick = (time_s - play.first_tick_s) / TICK_S;
    this.marks.clear();
    if (!shown || !play.players.length || tick < -1 || tick > play.players[0].path.length) return;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    /** @type {(path: (Point | null)[]) => Point[]} */
    const place = (path) => {
      const point = at(path, tick);
      return point ? [[point[0] * width, point[1] * height]] : [];
    };
    stroke(context, play.line.flatMap(place), `${COLORS.line}c0`, 2);
    context.font = "700 10px system-ui";
    for (const player of play.players) {
      const [[feet], [head]] = [place(player.feet), place(player.head)];
      if (!feet || !head) continue;
      const color = player.id === chosen ? COLORS.chosen : colorOf(player, play.ball_player);
      const radius = 0.27 * Math.abs(feet[1] - head[1]);
      this.marks.set(player.id, [(feet[0] + head[0]) / 2, (feet[1] + head[1]) / 2]);
      Object.assign(context, { strokeStyle: color, lineWidth: player.id === chosen ? 3 : 1.5 }).beginPath();
      context.setLineDash(player.seen[Math.round(tick)] === false ? [2, 4] : []);
      context.ellipse(...feet, radius, 0.4 * radius, 0, 0, 2 * Math.PI);
      context.stroke();
      context.setLineDash([]);
      const name = player.jersey || player.role;
      Object.assign(context, { strokeStyle: "#000b", lineWidth: 3 }).strokeText(name, head[0], head[1] - 5);
      Object.assign(context, { fillStyle: color }).fillText(name, head[0], head[1] - 5);
    }
  }
}
