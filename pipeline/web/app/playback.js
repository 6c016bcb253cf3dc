// One clock and one scrubber for the film and both fields. The video keeps the time if there is one.

import { button, div, fill, h } from "./dom.js";

/** @typedef {import("./types.js").Play} Play */

const STEP_S = 1 / 30;
const LEAD_S = 1.5;
const SLOW = 0.25;

export class Playback {
  playing = false;
  rate = 1;
  time_s = 0;
  frame = 0;
  last_ms = 0;
  /** @type {import("./film_view.js").FilmView | null} */
  film = null;
  playButton = button("Play", () => this.toggle(), "primary play", "Space");
  slowButton = button("Slow", () => this.toggleSlow(), "", "S");
  clock = h("output");
  events = div("events");

  /** @param {Play} play @param {(time_s: number) => void} draw */
  constructor(play, draw) {
    this.play = play;
    this.draw = draw;
    this.scrubber = h("input", { type: "range", ariaLabel: "Time", step: "any" });
    this.scrubber.oninput = () => this.pauseAt(Number(this.scrubber.value));
    this.element = div("transport", this.playButton,
      button("‹", () => this.step(-1), "", "A frame back (←)"), button("›", () => this.step(1), "", "A frame on (→)"),
      this.slowButton, div("track", this.scrubber, this.events), this.clock);
    this.show(play);
    this.rewind();
    this.frame = requestAnimationFrame(this.tick);
  }

  /** @param {Play} play */
  show(play) {
    this.play = play;
    Object.assign(this.scrubber, { min: play.from_s, max: play.to_s });
    let last_s = -Infinity;
    fill(this.events, play.events.map(({ time_s, event }) => {
      const share = (time_s - play.from_s) / (play.to_s - play.from_s);
      const crowded = time_s - last_s < 0.1 * (play.to_s - play.from_s);
      if (!crowded) last_s = time_s;
      const mark = h("span", { title: event }, crowded ? "" : event.replaceAll("_", " "));
      mark.style.left = `${100 * share}%`;
      return mark;
    }));
  }

  get video() {
    const video = this.film?.video;
    return video && video.readyState > 0 && !video.error ? video : null;
  }

  tick = (/** @type {number} */ now_ms) => {
    const { video } = this;
    if (this.playing) {
      this.time_s = video ? video.currentTime + (this.film?.offset_s ?? 0) : this.time_s + (this.rate * (now_ms - this.last_ms)) / 1000;
      if (this.time_s >= this.play.to_s || video?.ended) this.pauseAt(this.play.to_s);
    }
    this.last_ms = now_ms;
    this.scrubber.value = String(this.time_s);
    this.clock.value = `${(this.time_s - (this.play.snap_s ?? 0)).toFixed(1)} s`;
    this.draw(this.time_s);
    this.frame = requestAnimationFrame(this.tick);
  };

  /** @param {number} time_s */
  seek(time_s) {
    this.time_s = Math.max(this.play.from_s, Math.min(time_s, this.play.to_s));
    if (this.video) this.video.currentTime = this.time_s - (this.film?.offset_s ?? 0);
  }

  rewind() {
    this.seek((this.play.snap_s ?? this.play.from_s) - LEAD_S);
  }

  /** @param {boolean} playing */
  run(playing) {
    this.playing = playing;
    fill(this.playButton, playing ? "Pause" : "Play");
    if (!this.video) return;
    this.video.playbackRate = this.rate;
    if (playing) this.video.play().catch(() => {}); // a pause may come first
    else this.video.pause();
  }

  replay() {
    this.rewind();
    this.run(true);
  }

  toggle() {
    if (!this.playing && this.time_s >= this.play.to_s) this.rewind();
    this.run(!this.playing);
  }

  toggleSlow() {
    this.rate = this.rate === 1 ? SLOW : 1;
    this.slowButton.classList.toggle("primary", this.rate !== 1);
    this.run(this.playing);
  }

  /** @param {number} time_s */
  pauseAt(time_s) {
    this.run(false);
    this.seek(time_s);
  }

  /** @param {number} frames */
  step(frames) {
    this.pauseAt(this.time_s + frames * STEP_S);
  }

  close() {
    cancelAnimationFrame(this.frame);
  }
}
