// Runs a card's play in Rush, and shows it from above.

import { get } from "./api.js";
import { TICK_S } from "./canvas.js";
import { exportPlaybook } from "./card_list.js";
import { button, div, fill, h, quiet, select } from "./dom.js";
import { boundsOf, FieldView, rushGround } from "./field_view.js";
import { state } from "./state.js";

/** @typedef {import("./types.js").Rollout & {result: string, left_out: string[]}} Rollout */

export class RushPane {
  field = new FieldView(() => {});
  result = h("h3", { className: "grow", role: "status" });
  leftOut = quiet("");
  defense = 0;
  seed = 0;
  frame = 0;

  /** @param {{deck: string, card: number}} card @param {() => Promise<import("./drawing_edits.js").Drawing>} latestDrawing */
  constructor(card, latestDrawing) {
    this.card = card;
    this.latestDrawing = latestDrawing;
    const defenses = select("Rush's defense", state.vocabulary.defense_words.map((words, i) => [String(i), words]), "0", (chosen) => {
      this.defense = Number(chosen);
      return this.run();
    });
    this.element = h("section", { className: "panel rush-pane", hidden: true },
      div("row", this.result, button("Close", () => this.close())), this.field.element,
      div("row", defenses, button("Run again", () => this.run()), button("Export playbook", () => exportPlaybook(card))), this.leftOut);
  }

  async run() {
    const { offense } = await this.latestDrawing();
    /** @type {Rollout} */
    const rollout = await get("deck/card/rollout", { ...this.card, defense: this.defense, seed: ++this.seed });
    const players = rollout.players.map((player) =>
      ({ ...player, jersey: player.side === "offense" ? offense.find(({ role }) => role === player.id)?.letter : "" }));
    const scene = { ...rollout, players, snapTick: 0, ground: rushGround(null), bounds: boundsOf(players.flatMap(({ path }) => path)) };
    fill(this.result, `In the simulator: ${rollout.result}`);
    fill(this.leftOut, `Rush plays eight a side against its own defenses${rollout.left_out.length ? `, so it leaves out ${rollout.left_out.join(", ")}` : ""}.`);
    this.element.hidden = false;
    this.element.scrollIntoView({ block: "nearest" });
    cancelAnimationFrame(this.frame);
    const start_ms = performance.now();
    const draw = () => {
      const tick = Math.min((performance.now() - start_ms) / 1000 / TICK_S, rollout.ball.length - 1);
      this.field.draw(scene, tick, "");
      if (tick < rollout.ball.length - 1) this.frame = requestAnimationFrame(draw);
    };
    draw();
  }

  close() {
    cancelAnimationFrame(this.frame);
    this.element.hidden = true;
  }
}
