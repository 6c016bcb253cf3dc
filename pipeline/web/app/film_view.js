// A play's film.

import { url } from "./api.js";
import { div, fill, h } from "./dom.js";

/** @typedef {import("./types.js").Play} Play */

export class FilmView {
  /** The film's time at the start of the video. */
  offset_s = 0;
  /** @type {HTMLVideoElement | null} */
  video = null;
  message = h("p");

  /** @param {Play} play @param {HTMLElement} overlay @param {() => void} onReady */
  constructor(play, overlay, onReady) {
    const still = url("/api/play/frame", { id: play.id });
    if (play.has_film) this.load(play, still, onReady);
    this.element = div("screen", this.video ?? h("img", { src: still, alt: "" }), overlay, this.message);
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
}
