// One clock for the film and the fields. A video that is playing keeps the time; otherwise it follows the clock.

import { spanOf } from "./clip.js";

/** @typedef {import("./types.js").Play} Play @typedef {import("./clip.js").Clip} Clip */

const STEP_S = 1 / 30;
const REWIND_RATE = 2;
export const JUMP_S = 3;

/** The speed lasts from play to play. `slowRate` is the latest that was below full speed. */
const speed = { rate: 1, slowRate: 0.25 };

export class Playback {
  playing = false;
  rewinding = false;
  /** The place in the clip that is being watched. */
  position_s = 0;
  /** The place of the picture on the screen, which lags while the video seeks. */
  pictured_s = 0;
  seekWanted = false;
  /** @type {Clip | null} */
  clip = null;
  last_ms = performance.now();

  /** @param {Play} play @param {{onFrame: () => void, onEnded: () => unknown}} listener */
  constructor(play, listener) {
    this.play = play;
    this.listener = listener;
    this.seek(this.span.start_s);
    this.frame = requestAnimationFrame(this.tick);
  }

  get video() {
    return this.clip?.state === "ready" ? this.clip.video : null;
  }

  get onOtherAngle() {
    return Boolean(this.clip?.angle);
  }

  /** @returns {import("./clip.js").Span} */
  get span() {
    return this.onOtherAngle ? { from_s: 0, start_s: 0, to_s: this.video?.duration ?? 1 } : spanOf(this.play);
  }

  /** The time in the play. Another angle has a clock of its own, so there the play stands at its snap. */
  get time_s() {
    return this.onOtherAngle ? this.play.snap_s ?? this.play.from_s : this.position_s;
  }

  /** The time at which to draw the players, so that they stay on the picture. */
  get drawn_s() {
    return this.onOtherAngle ? this.time_s : this.pictured_s;
  }

  get rate() {
    return speed.rate;
  }

  /** Plays a clip from its start, as soon as it has loaded. @param {Clip} clip */
  start(clip) {
    this.leaveClip();
    this.clip = clip;
    this.seek(this.span.start_s);
    clip.onSettled = () => this.replay();
    if (clip.state !== "loading") this.replay();
  }

  leaveClip() {
    this.run(false);
    if (this.clip) this.clip.onSettled = () => {};
  }

  tick = (/** @type {number} */ now_ms) => {
    const elapsed_s = Math.max(0, now_ms - this.last_ms) / 1000;
    this.last_ms = now_ms;
    this.frame = requestAnimationFrame(this.tick);
    if (!this.video?.seeking) this.pictured_s = this.video ? this.video.currentTime + this.offset_s : this.position_s;
    if (this.rewinding) this.seek(this.position_s - REWIND_RATE * this.rate * elapsed_s);
    else if (this.playing) this.advance(elapsed_s);
    this.seekVideo();
    this.listener.onFrame();
  };

  get offset_s() {
    return this.clip?.offset_s ?? 0;
  }

  /** @param {number} elapsed_s */
  advance(elapsed_s) {
    const { video } = this;
    if (video && (this.seekWanted || video.seeking)) return;
    this.position_s = video ? this.pictured_s : this.position_s + this.rate * elapsed_s;
    if (this.position_s < this.span.to_s && !video?.ended) return;
    this.position_s = this.span.to_s;
    this.run(false);
    this.listener.onEnded();
  }

  /** @param {number} position_s */
  seek(position_s) {
    const { from_s, to_s } = this.span;
    this.position_s = Math.max(from_s, Math.min(position_s, to_s));
    this.seekWanted = true;
  }

  /** A seek waits for the one before it. Otherwise no picture would ever be finished during a rewind or a drag. */
  seekVideo() {
    const { video } = this;
    if (!video || !this.seekWanted || video.seeking) return;
    this.seekWanted = false;
    const wanted_s = this.position_s - this.offset_s;
    if (Math.abs(video.currentTime - wanted_s) > 0.001) video.currentTime = wanted_s;
    this.runVideo();
  }

  runVideo() {
    const { video } = this;
    if (!video) return;
    video.playbackRate = this.rate;
    if (!this.playing || this.rewinding) video.pause();
    else if (!this.seekWanted) video.play().catch(() => {}); // a pause may come first
  }

  /** @param {boolean} playing */
  run(playing) {
    this.playing = playing;
    this.runVideo();
  }

  replay() {
    this.seek(this.span.start_s);
    this.run(true);
  }

  toggle() {
    if (!this.playing && this.position_s >= this.span.to_s) this.replay();
    else this.run(!this.playing);
  }

  /** @param {number} rate */
  setRate(rate) {
    speed.rate = rate;
    if (rate < 1) speed.slowRate = rate;
    this.runVideo();
  }

  toggleSlow() {
    this.setRate(this.rate < 1 ? 1 : speed.slowRate);
  }

  /** Runs backward while it is held. It then plays on, as a coach's remote does. @param {boolean} held */
  holdRewind(held) {
    if (held === this.rewinding) return;
    this.rewinding = held;
    this.run(true);
  }

  jumpBack() {
    this.seek(this.position_s - JUMP_S);
    this.run(true);
  }

  /** @param {number} position_s */
  pauseAt(position_s) {
    this.run(false);
    this.seek(position_s);
  }

  /** @param {number} frames */
  step(frames) {
    this.pauseAt(this.position_s + frames * STEP_S);
  }

  close() {
    cancelAnimationFrame(this.frame);
    this.leaveClip();
  }
}
