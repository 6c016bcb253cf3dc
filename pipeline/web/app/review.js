// The chart of the play being watched, with the means to correct it.

import { change, get } from "./api.js";
import { TICK_S } from "./canvas.js";
import { badge, div, fill, h, gameAndNumber } from "./dom.js";
import { boundsOf, FieldView } from "./field_view.js";
import { FilmOverlay } from "./film_overlay.js";
import { playerPanel, playPanel } from "./panels.js";
import { askForPoints } from "./points.js";
import { state } from "./state.js";

/**
 * @typedef {import("./types.js").Play} Play
 *
 * @typedef {object} Viewer What a review may ask of the page that shows it.
 * @property {import("./playback.js").Playback} playback
 * @property {() => unknown} goOn opens the next play
 * @property {(play: Play) => unknown} onChanged called when a correction has changed the play
 */

/** The filmed play from above. @param {Play} play @returns {import("./field_view.js").Scene} */
function sceneOf(play) {
  const tickOf = (/** @type {number} */ time_s) => Math.round((time_s - play.first_tick_s) / TICK_S);
  const snapTick = tickOf(play.snap_s ?? play.first_tick_s);
  const during = (/** @type {import("./types.js").Runner} */ { path, side }) =>
    path.slice(Math.max(snapTick, 0), side === "offense" ? tickOf(play.end_s ?? play.to_s) + 1 : snapTick + 1);
  const { width, hash, goal_to_goal: length } = state.vocabulary.fields[play.field];
  const lateral = (/** @type {number} */ y) => (play.direction === "left" ? y - play.spot[1] : play.spot[1] - y);
  const [left, right] = [0, width].map(lateral).sort((a, b) => a - b);
  return {
    players: play.players, snapTick, carrier: play.ball_player, ball: play.ball, bounds: boundsOf(play.players.flatMap(during)),
    ground: { sidelines: [left, right], hashes: [hash, width - hash].map(lateral), toGoal: play.yards_to_goal, length },
  };
}

export class Review {
  chosen = "";
  swapping = false;
  drawn = "";
  title = div("grow");
  playerPanel = div("panel");
  playPanel = div("panel");
  /** The chart, which the page puts beside the film. */
  element = h("aside", {}, this.playerPanel, this.playPanel);
  /** The drawing, which the page lays over the film. */
  overlay = new FilmOverlay((id) => this.pick(id));
  /** The view from above, which the page shows when it is wanted. */
  field = new FieldView((id) => this.pick(id));

  /** @type {Record<string, () => unknown>} */
  keys = {
    Escape: () => this.pick(""),
    c: () => this.confirm(),
    f: () => this.takeAlternative(),
    w: () => this.startSwap(),
    z: () => this.undo(),
  };
  /** The keys above, for the page's list of keys. @type {[string, string][]} */
  keyWords = [["C", "Confirm and go on"], ["F", "Take the alternative"], ["W", "Swap two players"], ["Z", "Undo"]];

  /** @param {Play} play @param {Viewer} viewer */
  constructor(play, viewer) {
    this.play = play;
    this.viewer = viewer;
    this.playback = viewer.playback;
    this.scene = sceneOf(play);
  }

  /** The page calls this at every frame. @param {number} time_s @param {boolean} overlayShown */
  draw(time_s, overlayShown) {
    const sizes = [this.overlay.element, this.field.element].flatMap((canvas) => [canvas.clientWidth, canvas.clientHeight]);
    const look = [time_s, this.chosen, overlayShown, sizes].join();
    if (look === this.drawn) return;
    this.drawn = look;
    this.overlay.draw(this.play, time_s, this.chosen, overlayShown);
    if (this.field.element.clientWidth) this.field.draw(this.scene, (time_s - (this.play.snap_s ?? this.play.first_tick_s)) / TICK_S, this.chosen);
  }

  async show() {
    const { play } = this;
    fill(this.title, h("h1", {}, play.call, " ", badge(play.status)), h("p", { className: "quiet" }, gameAndNumber(play)));
    fill(this.playPanel, playPanel(this));
    this.scene = sceneOf(play);
    this.drawn = "";
    await this.showPlayer();
  }

  async showPlayer() {
    const { chosen } = this;
    const known = this.play.players.some(({ id }) => id === chosen);
    const [skills, rules] = await Promise.all(["play/skills", "play/rules"].map((path) => (known ? get(path, { id: this.play.id, player: chosen }) : [])));
    if (chosen === this.chosen) fill(this.playerPanel, playerPanel(this, skills, rules));
  }

  async reload() {
    const play = await get("play", { id: this.play.id });
    const same = JSON.stringify(play) === JSON.stringify(this.play);
    this.play = play;
    if (!same) await Promise.all([this.show(), this.viewer.onChanged(play)]);
  }

  /** The library has changed. A fact that is being typed is left alone. */
  async onLibrary() {
    if (!this.element.querySelector(":is(input, select):focus")) await this.reload();
  }

  /** @param {import("./types.js").Edit[]} edits */
  async correct(...edits) {
    if (await change("corrections", [this.play.id], edits)) await this.reload();
    else await this.show();
  }

  async confirm() {
    if (await change("corrections", [this.play.id], [{ fix: "confirm" }])) this.viewer.goOn();
  }

  async takeAlternative() {
    if (this.play.alternative) await this.correct(this.play.alternative);
  }

  async undo() {
    await change("undo", [this.play.id]);
    await this.reload();
  }

  /** @param {string} id */
  async pick(id) {
    const swap = this.swapping && id && id !== this.chosen;
    this.swapping = false;
    if (swap) return this.correct({ fix: "swap", player: this.chosen, other: id, time_s: this.playback.time_s });
    this.chosen = id;
    await this.showPlayer();
  }

  async startSwap() {
    this.playback.run(false);
    this.swapping = Boolean(this.chosen) && !this.swapping;
    await this.showPlayer();
  }

  clickPoints() {
    this.playback.run(false);
    askForPoints(this.play, this.playback.time_s, (edit) => change("corrections", [this.play.id], [edit]));
  }
}
