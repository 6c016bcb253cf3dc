// Watching one play: its film, the panes that are opened under it, and its chart beside it.

import { get } from "./api.js";
import { clipOf, releaseClips } from "./clip.js";
import { button, div, fill, gameAndNumber, h, select, toast } from "./dom.js";
import { FilmView, hasPicture } from "./film_view.js";
import { isFullScreen, setFullScreen } from "./full_screen.js";
import { iconButton } from "./icons.js";
import { JUMP_S, Playback } from "./playback.js";
import { Review } from "./review.js";
import { factsOf } from "./row_text.js";
import { SimulatorPane } from "./simulator_pane.js";
import { loadSetting, saveSetting } from "./state.js";
import { Transport } from "./transport.js";

/** @typedef {import("./clip.js").Play} Play @typedef {"drawing" | "above" | "simulator" | "chart"} Part */

/** What may happen at the end of a clip. @type {[string, string][]} */
const ENDINGS = [["stop", "Then stop"], ["loop", "Then loop"], ["next", "Then next play"], ["angles", "Then next angle"]];

/** The parts that can be hidden, with their words and keys. @type {[Part, string, string][]} */
const PARTS = [["drawing", "Drawing", "O"], ["above", "From above", "D"], ["simulator", "Simulator", "I"], ["chart", "Chart", "H"]];

/** Full screen has its own setting for the chart, which starts out hidden there. @param {Part} part */
const settingOf = (part) => (part === "chart" && isFullScreen() ? "shows_chart_in_full_screen" : `shows_${part}`);

/** @param {Part} part */
const isWanted = (part) => loadSetting(settingOf(part), part === "drawing" || (part === "chart" && !isFullScreen()));

/** The angle that the coach last chose, where the play has it. @param {Play} play @param {string} ending */
const firstAngle = (play, ending) => (ending === "angles" ? 0 : Math.min(loadSetting("angle", 0), play.angles.length));

export class Viewer {
  facts = h("p", { className: "grow" });
  drawingShown = true;
  preloaded = false;
  listening = new AbortController();

  /** @type {Record<string, () => unknown>} */
  keys = {
    " ": () => this.playback.toggle(),
    ArrowLeft: () => this.playback.step(-1),
    ArrowRight: () => this.playback.step(1),
    j: () => this.playback.holdRewind(true),
    k: () => this.playback.jumpBack(),
    r: () => this.playback.replay(),
    s: () => this.playback.toggleSlow(),
    l: () => this.setEnding(ENDINGS[(ENDINGS.findIndex(([name]) => name === this.ending.value) + 1) % this.ending.length][0]),
    v: () => this.play.angles.length && this.chooseAngle(this.film?.nextAngle ?? 0),
    u: () => setFullScreen(!isFullScreen()),
    ...Object.fromEntries(PARTS.map(([part, , key]) => [key.toLowerCase(), () => this.setShown(part, !isWanted(part))])),
  };

  /** @type {[string, string][]} */
  keyWords = [["Space", "Play or pause"], ["J", "Hold to rewind"], ["K", `Back ${JUMP_S} seconds`], ["R", "Replay"], ["← →", "A frame back or on"],
    ["S", "Slow motion"], ["L", "Stop, loop or go on at the end"], ["V", "The other angle"], ["U", "Full screen"],
    ...PARTS.map(([, words, key]) => /** @type {[string, string]} */ ([key, words]))];

  /** @param {Play} play @param {import("./sequence.js").Sequence} sequence @param {Node | null} note */
  constructor(play, sequence, note) {
    this.play = play;
    this.sequence = sequence;
    this.playback = new Playback(play, { onFrame: () => this.draw(), onEnded: () => this.onEnded() });
    /** @type {Review} */
    this.review = new Review(play, this);
    this.film = hasPicture(play) ? new FilmView(play, this.playback, this.review.overlay.element, (angle) => this.chooseAngle(angle)) : null;
    this.simulator = new SimulatorPane(this.review, this.playback);
    this.above = h("figure", {}, h("figcaption", {}, "From above"), this.review.field.element);
    this.panes = div("panes", this.above, this.simulator.element);

    // By default a playlist goes on to its next play, as in a meeting. Other lists stop, so that the play can be corrected.
    this.endingSetting = sequence.playlist ? "playlist_ending" : "ending";
    /** @type {string} */
    const ending = loadSetting(this.endingSetting, sequence.playlist ? "next" : "stop");
    const endings = ENDINGS.filter(([name]) => name !== "angles" || play.angles.length || ending === "angles");
    this.ending = select("At the end of the clip", endings, ending, (value) => this.setEnding(value));
    this.transport = new Transport(this.playback, (by) => sequence.turn(play.id, by), this.ending);

    // With no film, the field from above is all that there is to watch.
    const parts = PARTS.filter(([part]) => this.film || (part !== "drawing" && part !== "above"));
    this.toggles = new Map(parts.map(([part, words, key]) => [part, button(words, () => this.setShown(part, !isWanted(part)), "", key)]));
    this.fullScreen = iconButton("fullScreen", "Full screen", this.keys.u, "U");
    this.element = div("watching",
      div(`film-stage ${this.film ? "filmed" : ""}`,
        div("top", this.facts, div("row", this.film?.angleButtons, [...this.toggles.values()], this.fullScreen)),
        note, this.film?.element, this.panes, this.transport.element),
      this.review.element);
  }

  async open() {
    const { signal } = this.listening;
    const release = () => this.playback.holdRewind(false);
    addEventListener("keyup", ({ key }) => key.toLowerCase() === "j" && release(), { signal });
    addEventListener("blur", release, { signal });
    addEventListener("full-screen", () => this.layOut(), { signal });
    this.showFacts(this.play);
    await this.review.show();
    this.layOut();
    if (this.film) this.film.show(firstAngle(this.play, this.ending.value));
    else this.playback.replay();
  }

  layOut() {
    for (const [part, toggle] of this.toggles) toggle.ariaPressed = String(isWanted(part));
    this.fullScreen.ariaPressed = String(isFullScreen());
    this.drawingShown = isWanted("drawing");
    this.review.element.hidden = !isWanted("chart");
    this.above.hidden = Boolean(this.film) && !isWanted("above");
    this.panes.hidden = this.above.hidden && !isWanted("simulator");
    this.simulator.show(isWanted("simulator"));
  }

  /** @param {Part} part @param {boolean} shown */
  setShown(part, shown) {
    saveSetting(settingOf(part), shown);
    this.layOut();
  }

  showChart() {
    this.setShown("chart", true);
  }

  /** For an edit that is made on the picture. */
  showDrawing() {
    this.setShown("drawing", true);
    if (!this.film?.angle) return;
    this.film.show(0);
    this.playback.run(false);
  }

  /** @param {number} angle */
  chooseAngle(angle) {
    saveSetting("angle", angle);
    this.film?.show(angle);
  }

  /** @param {string} ending */
  setEnding(ending) {
    this.ending.value = ending;
    saveSetting(this.endingSetting, ending);
  }

  /** @param {import("./types.js").Play} play */
  showFacts(play) {
    const where = [gameAndNumber(play), this.sequence.placeText(play.id)].filter(Boolean).join(" · ");
    fill(this.facts, factsOf(play).map((fact) => h("b", {}, fact)), h("small", {}, where));
  }

  /** @param {import("./types.js").Play} play as a correction has left it */
  async onChanged(play) {
    this.playback.play = play;
    this.showFacts(play);
    await this.simulator.onChanged();
  }

  goOn() {
    this.sequence.turn(this.play.id, 1);
  }

  /** Whether the coach is editing this play, in which case the page must not go on to the next. */
  get inUse() {
    return Boolean(this.review.chosen || this.review.busy || document.querySelector("dialog[open], .watching :is(input:not([type=range]), textarea, aside select):focus"));
  }

  onEnded() {
    const { film, playback } = this;
    const ending = this.ending.value;
    if (ending === "stop") return;
    if (ending === "loop" || this.inUse) playback.replay();
    else if (ending === "angles" && film?.nextAngle) film.show(film.nextAngle);
    else if (this.sequence.beside(this.play.id, 1)) this.goOn();
    else toast("That was the last play");
  }

  /** Loads what is likely to be watched next: this play's other angle, and the next play's film. */
  async preload() {
    this.preloaded = true;
    releaseClips(this.play.id);
    if (this.film?.nextAngle !== this.film?.angle) clipOf(this.play, this.film?.nextAngle ?? 0);
    const id = this.sequence.beside(this.play.id, 1);
    /** @type {Play | null} */
    const next = id ? await get("play", { id }).catch(() => null) : null; // its own page will say what is wrong
    if (next?.has_film && hasPicture(next) && !this.listening.signal.aborted) clipOf(next, firstAngle(next, this.ending.value));
  }

  draw() {
    const { playback } = this;
    if (!this.element.isConnected) return;
    if (!this.preloaded && playback.clip?.state !== "loading") this.preload();
    this.review.draw(playback.drawn_s, this.drawingShown && !playback.onOtherAngle);
    this.simulator.draw(playback.drawn_s);
    this.transport.draw();
  }

  close() {
    this.listening.abort();
    this.playback.close();
  }
}
