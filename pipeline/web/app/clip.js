// The video of one angle of a play. A clip may be made before it is shown, so that it starts at once.

import { url } from "./api.js";
import { h } from "./dom.js";

/**
 * @typedef {import("./types.js").Play & {angles: string[]}} Play
 * @typedef {{from_s: number, to_s: number, start_s: number}} Span
 */

// This is long enough before the snap to read the formation, and to see a man in motion.
const LEAD_S = 1.5;

/** The play's part of the clip that it was read from. @param {import("./types.js").Play} play @returns {Span} */
export const spanOf = ({ from_s, to_s, snap_s }) => ({ from_s, to_s, start_s: Math.max(from_s, (snap_s ?? from_s) - LEAD_S) });

/** A name for each angle, from its file's. The first is the one that was read. @param {Play} play */
export const angleNames = (play) => ["Wide", ...play.angles.map((file, i) =>
  (/end.?zone|(^|[^a-z])ez([^a-z]|$)/i.test(file) ? "End zone" : /tight/i.test(file) ? "Tight" : `Angle ${i + 2}`))];

export class Clip {
  /** @type {"loading" | "ready" | "failed"} */
  state = "loading";
  converted = false;
  /** The film's time at the start of the video. */
  offset_s = 0;
  message = h("p");
  /** Called when it has loaded, or failed to. */
  onSettled = () => {};

  /** @param {Play} play @param {number} angle */
  constructor(play, angle) {
    this.play = play;
    this.angle = angle;
    this.video = h("video", { src: this.address(), muted: true, playsInline: true, preload: "auto" });
    if (angle === 0) this.video.poster = url("/api/play/frame", { id: play.id });
    this.video.onerror = () => (this.converted ? this.fail() : this.convert());
    this.video.onloadedmetadata = () => this.check();
  }

  address() {
    return url("/api/play/film", { id: this.play.id, ...(this.angle > 0 && { angle: this.angle }), ...(this.converted && { converted: 1 }) });
  }

  /** The original is not used if it has black bars, which would put the drawing out of place. */
  check() {
    const aspect = this.video.videoWidth / this.video.videoHeight;
    const expected = this.angle === 0 ? this.play.aspect ?? aspect : aspect;
    if (!this.converted && !(Math.abs(aspect / expected - 1) < 0.01)) return this.convert();
    if (this.angle === 0) this.video.currentTime = spanOf(this.play).start_s - this.offset_s;
    this.settle("ready", "");
  }

  convert() {
    this.state = "loading";
    this.converted = true;
    this.offset_s = this.angle === 0 ? this.play.from_s : 0;
    this.message.textContent = "Converting the film for this browser…";
    this.video.src = this.address();
  }

  fail() {
    this.settle("failed", `The film cannot be read. Has ${this.play.angles[this.angle - 1] ?? this.play.source} moved?`);
  }

  /** @param {"ready" | "failed"} state @param {string} message */
  settle(state, message) {
    this.state = state;
    this.message.textContent = message;
    this.onSettled();
  }

  /** Frees its connection and its decoder. A clip that is still on the screen keeps its picture until it is replaced. */
  release() {
    this.video.onerror = this.video.onloadedmetadata = null;
    if (this.video.isConnected) {
      requestAnimationFrame(() => this.release());
      return;
    }
    this.video.removeAttribute("src");
    this.video.load();
  }
}

/** @type {Map<string, Clip>} */
const loaded = new Map();

/** The clip, which starts to load unless it has already. @param {Play} play @param {number} angle */
export function clipOf(play, angle) {
  const key = [play.id, play.from_s, angle].join();
  const clip = loaded.get(key) ?? new Clip(play, angle);
  loaded.set(key, clip);
  return clip;
}

/** @param {string} keptPlay the id of a play whose clips stay loaded */
export function releaseClips(keptPlay = "") {
  for (const [key, clip] of loaded) {
    if (clip.play.id === keptPlay && clip.state !== "failed") continue;
    loaded.delete(key);
    clip.release();
  }
}
