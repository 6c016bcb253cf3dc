// The chart of the play being watched, with the means to correct it.

import { change, get } from "./api.js";
import { TICK_S } from "./canvas.js";
import { ChartPanel } from "./chart_panel.js";
import { badge, div, fill, h, gameAndNumber } from "./dom.js";
import { boundsOf, FieldView } from "./field_view.js";
import { FilmOverlay } from "./film_overlay.js";
import { playerPanel } from "./player_panel.js";
import { askForPoints } from "./points.js";
import { state } from "./state.js";
import { toolsPanel } from "./tools_panel.js";
import { TOOLS, TrackEditor } from "./track_editor.js";

/**
 * @typedef {import("./types.js").Play} Play
 *
 * @typedef {object} Viewer What a review may ask of the page that shows it.
 * @property {import("./playback.js").Playback} playback
 * @property {() => unknown} goOn opens the next play
 * @property {() => unknown} showChart unfolds the chart
 * @property {() => unknown} showDrawing shows the main angle, with the drawing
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
  /** The latest change that is under way. Each waits for the one before. @type {Promise<boolean> | null} */
  sending = null;
  title = div("grow");
  hint = h("p", { className: "doubts", hidden: true });
  playerPanel = h("div", { className: "panel", hidden: true });
  toolsPanel = div("panel");
  /** The drawing, which the page lays over the film. */
  overlay = new FilmOverlay();
  /** The view from above, which the page shows when it is wanted. */
  field = new FieldView(() => {});
  editor = new TrackEditor([this.overlay, this.field], this);

  /** @type {Record<string, () => unknown>} */
  keys = {
    ...Object.fromEntries([..."0123456789-"].map((key) => [key, () => this.typeGain(key)])),
    Escape: () => (this.editor.tool ? this.useTool(null) : this.pick("")),
    b: () => this.useTool(TOOLS.ball),
    c: () => this.confirm(),
    e: () => this.useTool(TOOLS.end),
    f: () => this.takeAlternative(),
    g: () => this.typeGain(""),
    t: () => this.correct({ fix: "touchdown", value: "yes" }),
    w: () => this.startSwap(),
    x: () => this.removePlayer(),
    z: () => this.undo(),
  };
  /** The keys above, for the page's list of keys. @type {[string, string][]} */
  keyWords = [
    ["C", "Confirm and go on"], ["0–9, −, G", "Type the gain"], ["T", "Touchdown"], ["F", "Take the alternative"],
    ["E", "Click where the play ended"], ["B", "Click where the pass went"], ["X", "Not a player"], ["W", "Swap two players"], ["Z", "Undo"],
  ];

  /** @param {Play} play @param {Viewer} viewer */
  constructor(play, viewer) {
    this.play = play;
    this.viewer = viewer;
    this.playback = viewer.playback;
    this.scene = sceneOf(play);
    this.chart = new ChartPanel(this);
    /** The chart, which the page puts beside the film. */
    this.element = h("aside", {}, this.hint, this.playerPanel, this.chart.element, this.toolsPanel);
  }

  /** Whether the page should stay on this play. */
  get busy() {
    return Boolean(this.editor.tool ?? this.editor.press);
  }

  /** The page calls this at every frame. @param {number} time_s @param {boolean} overlayShown */
  draw(time_s, overlayShown) {
    const sizes = [this.overlay.element, this.field.element].flatMap((canvas) => [canvas.clientWidth, canvas.clientHeight]);
    const look = [time_s, this.chosen, overlayShown, sizes, this.editor.draggedTo()].join();
    if (look === this.drawn) return;
    this.drawn = look;
    this.overlay.draw(this.play, time_s, this.chosen, overlayShown);
    if (this.field.element.clientWidth) this.field.draw(this.scene, (time_s - (this.play.snap_s ?? this.play.first_tick_s)) / TICK_S, this.chosen);
    this.editor.draw();
  }

  async show() {
    const { play } = this;
    fill(this.title, h("h1", {}, play.call, " ", badge(play.status)), h("p", { className: "quiet" }, gameAndNumber(play)));
    this.chart.show(play);
    this.scene = sceneOf(play);
    this.drawn = "";
    await this.showPlayer();
  }

  async showPlayer() {
    fill(this.toolsPanel, toolsPanel(this));
    const player = this.play.players.find(({ id }) => id === this.chosen);
    if (player) {
      const [skills, rules] = await Promise.all(["play/skills", "play/rules"].map((path) => get(path, { id: this.play.id, player: player.id })));
      if (player.id !== this.chosen) return;
      fill(this.playerPanel, playerPanel(this, player, skills, rules));
    }
    this.playerPanel.hidden = !player;
  }

  /** @param {boolean} always whether to show it even if it is the same, which puts back a value that was refused */
  async reload(always) {
    const play = await get("play", { id: this.play.id });
    const same = JSON.stringify(play) === JSON.stringify(this.play);
    this.play = play;
    if (!same || always) await Promise.all([this.show(), same || this.viewer.onChanged(play)]);
  }

  /** The library has changed. A player's fact that is being typed is left alone. */
  async onLibrary() {
    if (!this.playerPanel.querySelector(":is(input, select):focus")) await this.reload(false);
  }

  /** @param {"corrections" | "undo"} endpoint @param {import("./types.js").Edit[]} edits */
  async send(endpoint, edits) {
    const before = this.sending;
    const sending = (async () => {
      // A refusal cancels the changes queued behind it, so that a mistyped gain is not confirmed.
      if (before && !(await before)) return false;
      return change(endpoint, [this.play.id], edits);
    })();
    this.sending = sending;
    return sending.finally(() => this.sending === sending && (this.sending = null));
  }

  /** @param {import("./types.js").Edit[]} edits */
  async correct(...edits) {
    await this.send("corrections", edits);
    await this.reload(true);
  }

  async confirm() {
    if (await this.send("corrections", [{ fix: "confirm" }])) this.viewer.goOn();
  }

  async takeAlternative() {
    if (this.play.alternative) await this.correct(this.play.alternative);
  }

  async undo() {
    await this.send("undo", []);
    await this.reload(true);
  }

  /** @param {string} start */
  typeGain(start) {
    this.viewer.showChart();
    this.chart.typeGain(start);
  }

  /** Choosing the tool that is in use turns it off. @param {import("./track_editor.js").Tool | null} tool */
  useTool(tool) {
    this.editor.choose(tool === this.editor.tool ? null : tool);
    if (this.editor.tool) {
      this.playback.run(false);
      this.viewer.showDrawing();
    }
    Object.assign(this.hint, { textContent: this.editor.tool?.hint, hidden: !this.editor.tool });
    fill(this.toolsPanel, toolsPanel(this));
  }

  /** @param {string} id */
  async pick(id) {
    const swap = this.swapping && id && id !== this.chosen;
    this.swapping = false;
    if (swap) return this.correct({ fix: "swap", player: this.chosen, other: id, time_s: this.playback.time_s });
    this.chosen = id;
    await this.showPlayer();
    if (id) this.playerPanel.scrollIntoView({ block: "nearest" });
  }

  async removePlayer() {
    if (this.chosen) await this.correct({ fix: "not-a-player", player: this.chosen });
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
