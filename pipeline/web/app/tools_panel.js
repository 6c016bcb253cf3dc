// The players of a play, the corrections that are made by pointing, and the corrections so far.

import { TICK_S } from "./canvas.js";
import { button, div, h, quiet } from "./dom.js";
import { TOOLS } from "./track_editor.js";
import { roleWords } from "./words.js";

/** @typedef {import("./review.js").Review} Review */

/** @param {Review} review */
function roster(review) {
  const { play, chosen } = review;
  const atSnap = Math.max(0, Math.round(((play.snap_s ?? 0) - play.first_tick_s) / TICK_S));
  const leftToRight = [...play.players].sort((a, b) => a.path[atSnap][0] - b.path[atSnap][0]);
  return ["offense", "defense", ""].map((side) => {
    const players = leftToRight.filter((player) => player.side === side);
    const add = TOOLS[side];
    return players.length > 0 && div("roster",
      side && h("small", {}, `${players.length} on ${side}`),
      players.map(({ id, role }) => button(role || id, () => review.pick(id), id === chosen ? "primary" : side, role && roleWords(role))),
      add && button("+ Add", () => review.useTool(add), review.editor.tool === add ? "primary" : "", `Add a player to the ${side}`));
  });
}

/** @param {Review} review */
export function toolsPanel(review) {
  const { play, editor } = review;
  const hasLine = play.players.some(({ side }) => side);
  /** @type {(words: string, tool: import("./track_editor.js").Tool, key: string) => HTMLElement} */
  const toolButton = (words, tool, key) => button(words, () => review.useTool(tool), editor.tool === tool ? "primary" : "", key);
  return [
    div("choices two",
      hasLine && toolButton("Play ended here", TOOLS.end, "E"),
      hasLine && toolButton("Pass went here", TOOLS.ball, "B"),
      play.players.length > 0 && button("Snap is now", () => review.correct({ fix: "snap", value: review.playback.time_s.toFixed(2) })),
      !play.from_table && button("Place the field…", () => review.clickPoints())),
    ...roster(review),
    quiet(play.players.length ? "Click a player to see or correct him. Drag him to where he really is." : "No players were tracked."),
    play.corrections.length > 0 && div("history",
      h("ul", { className: "grow" }, play.corrections.map((words) => h("li", {}, words))),
      button("Undo", () => review.undo(), "", "Z")),
  ];
}
