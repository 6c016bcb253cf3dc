// A play's film from one of its angles, as large as its room allows, under the drawing.

import { url } from "./api.js";
import { angleNames, clipOf } from "./clip.js";
import { button, div, fill, h } from "./dom.js";

/** @typedef {import("./clip.js").Play} Play */

const USUAL_ASPECT = 16 / 9;

/** Whether there is film, or at least a still picture. @param {Play} play */
export const hasPicture = (play) => !play.from_table && (play.has_film || Boolean(play.aspect));

export class FilmView {
  angle = 0;
  picture = div("picture");
  angleButtons = div("segments");

  /**
   * @param {Play} play
   * @param {import("./playback.js").Playback} playback
   * @param {HTMLElement} overlay
   * @param {(angle: number) => unknown} onChoose called when an angle's button is pressed
   */
  constructor(play, playback, overlay, onChoose) {
    this.play = play;
    this.playback = playback;
    this.onChoose = onChoose;
    this.screen = div("screen", this.picture, overlay);
    this.element = div("film", this.screen);
    this.element.style.setProperty("--aspect", String(play.aspect ?? USUAL_ASPECT));
    this.angleButtons.hidden = !play.angles.length;
  }

  /** Plays that angle from its start. @param {number} angle */
  show(angle) {
    const { play, playback } = this;
    if (!play.has_film) {
      fill(this.picture, h("img", { src: url("/api/play/frame", { id: play.id }), alt: "" }));
      playback.replay();
      return;
    }
    this.angle = angle;
    const clip = clipOf(play, angle);
    fill(this.picture, clip.video, clip.message);
    this.screen.classList.toggle("other-angle", angle > 0);
    fill(this.angleButtons, angleNames(play).map((name, i) =>
      Object.assign(button(name, () => this.onChoose(i), "", "V"), { ariaPressed: String(i === angle) })));
    playback.start(clip);
  }

  /** The angle after this one, which after the last is the first. */
  get nextAngle() {
    return (this.angle + 1) % (this.play.angles.length + 1);
  }
}
