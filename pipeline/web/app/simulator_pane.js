// The play as the simulator runs it against a chosen defense. Nothing is run until the pane is opened.

import { get } from "./api.js";
import { TICK_S } from "./canvas.js";
import { button, fill, h, select } from "./dom.js";
import { boundsOf, FieldView, rushGround } from "./field_view.js";
import { loadSetting, saveSetting, state } from "./state.js";
import { resultWords } from "./words.js";

export class SimulatorPane {
  seed = 1;
  /** Counts the runs that were asked for, so that a late answer to an earlier one is dropped. */
  runs = 0;
  upToDate = false;
  drawn = "";
  /** @type {import("./field_view.js").Scene | null} */
  scene = null;
  result = h("b");

  /** @param {import("./review.js").Review} review @param {import("./playback.js").Playback} playback */
  constructor(review, playback) {
    this.review = review;
    this.playback = playback;
    this.field = new FieldView((id) => review.pick(id));
    /** @type {[string, string][]} */
    const defenses = state.vocabulary.defense_words.map((words, i) => [String(i), words]);
    const defense = select("Defense to run against", [["filmed", "The defense on film"], ...defenses], loadSetting("defense", "0"), (value) => {
      saveSetting("defense", value);
      return this.runAgain();
    });
    this.element = h("figure", { hidden: true },
      h("figcaption", {}, h("span", { className: "grow" }, "Simulator ", this.result), defense, button("Run again", () => this.runAgain())),
      this.field.element);
  }

  /** @param {boolean} shown */
  async show(shown) {
    this.element.hidden = !shown;
    if (shown && !this.upToDate) await this.run();
  }

  /** The play has been corrected. */
  async onChanged() {
    this.upToDate = false;
    if (!this.element.hidden) await this.run();
  }

  async run() {
    const { play, scene } = this.review;
    const run = ++this.runs;
    this.upToDate = true;
    fill(this.result, "…");
    /** @type {import("./types.js").Rollout | null} */
    const rollout = await get("play/rollout", { id: play.id, defense: loadSetting("defense", "0"), seed: this.seed });
    if (run !== this.runs) return;
    fill(this.result, rollout ? resultWords(rollout.outcome, rollout.gain) : "cannot run this play");
    // The filmed play's ground is kept in view, so that the two can be compared.
    const { left, right, back, front } = scene.bounds;
    const carried = boundsOf(rollout?.players.find(({ id }) => id === rollout.carrier)?.path ?? []);
    const bounds = { left: Math.min(left, carried.left), right: Math.max(right, carried.right), back: Math.min(back, carried.back), front: Math.max(front, carried.front) };
    this.scene = rollout && { players: rollout.players, snapTick: 0, carrier: rollout.carrier, ball: rollout.ball, bounds, ground: rushGround(play.yards_to_goal) };
    this.drawn = "";
  }

  async runAgain() {
    ++this.seed;
    await this.run();
    this.playback.replay();
  }

  /** The page calls this at every frame. @param {number} time_s */
  draw(time_s) {
    if (this.element.hidden) return;
    const { play, chosen } = this.review;
    const look = [time_s, chosen, this.field.element.clientWidth, this.field.element.clientHeight].join();
    if (look === this.drawn) return;
    this.drawn = look;
    this.field.draw(this.scene, (time_s - (play.snap_s ?? play.first_tick_s)) / TICK_S, chosen);
  }
}
