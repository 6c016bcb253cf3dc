// The buttons and the scrubber under the film.

import { div, fill, h, select } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { JUMP_S } from "./playback.js";

/** @type {[string, string][]} */
const SPEEDS = [["0.1", "⅒ speed"], ["0.25", "¼ speed"], ["0.5", "½ speed"], ["1", "Full speed"], ["2", "2× speed"]];
// An event's name is left off where it would run into the one before, as a share of the scrubber.
const MIN_EVENT_GAP = 0.12;

export class Transport {
  clock = h("output");
  events = div("events");
  /** What the scrubber and the buttons were last drawn for. */
  drawn = { span: "", playing: /** @type {boolean | null} */ (null), rate: 0 };

  /** @param {import("./playback.js").Playback} playback @param {(by: number) => unknown} turn @param {Node[]} more */
  constructor(playback, turn, ...more) {
    this.playback = playback;
    this.scrubber = h("input", { type: "range", ariaLabel: "Time", step: "any" });
    this.scrubber.oninput = () => playback.pauseAt(Number(this.scrubber.value));
    this.playButton = iconButton("play", "Play", () => playback.toggle(), "Space");
    this.playButton.classList.add("primary", "play");
    this.speed = select("Speed", SPEEDS, "1", (rate) => playback.setRate(Number(rate)));
    this.element = div("transport",
      div("row",
        iconButton("previous", "Previous play", () => turn(-1), "P"),
        this.rewindButton(),
        iconButton("jumpBack", `Back ${JUMP_S} seconds`, () => playback.jumpBack(), "K"),
        iconButton("stepBack", "A frame back", () => playback.step(-1), "←"),
        this.playButton,
        iconButton("stepOn", "A frame on", () => playback.step(1), "→"),
        iconButton("next", "Next play", () => turn(1), "N")),
      div("track", this.scrubber, this.events),
      this.clock,
      div("row", this.speed, more));
  }

  rewindButton() {
    const rewind = iconButton("rewind", "Hold to rewind", () => {}, "J");
    rewind.onpointerdown = ({ pointerId }) => {
      rewind.setPointerCapture(pointerId);
      this.playback.holdRewind(true);
    };
    rewind.onlostpointercapture = () => this.playback.holdRewind(false);
    rewind.oncontextmenu = () => false; // a long touch would open the menu
    return rewind;
  }

  /** The page calls this at every frame. */
  draw() {
    const { playback, drawn } = this;
    const { span, playing, rate, position_s } = playback;
    const events = playback.onOtherAngle ? [] : playback.play.events;
    const look = JSON.stringify([span, events]);
    if (look !== drawn.span) this.drawSpan(span, events);
    if (playing !== drawn.playing) {
      fill(this.playButton, icon(playing ? "pause" : "play"));
      this.playButton.ariaLabel = playing ? "Pause" : "Play";
    }
    if (rate !== drawn.rate) {
      this.speed.value = String(rate);
      this.speed.classList.toggle("on", rate !== 1);
    }
    this.drawn = { span: look, playing, rate };
    this.scrubber.value = String(position_s);
    const clock = `${(position_s - (playback.onOtherAngle ? 0 : playback.play.snap_s ?? span.from_s)).toFixed(1)} s`;
    if (clock !== this.clock.value) this.clock.value = clock;
  }

  /** @param {import("./clip.js").Span} span @param {import("./types.js").Play["events"]} events */
  drawSpan({ from_s, to_s }, events) {
    Object.assign(this.scrubber, { min: from_s, max: to_s });
    let named = -Infinity;
    fill(this.events, events.map(({ time_s, event }) => {
      const share = (time_s - from_s) / (to_s - from_s);
      const crowded = share - named < MIN_EVENT_GAP;
      if (!crowded) named = share;
      const words = event.replaceAll("_", " ");
      const mark = h("span", { title: words }, crowded ? "" : words);
      mark.style.left = `${100 * share}%`;
      return mark;
    }));
  }
}
