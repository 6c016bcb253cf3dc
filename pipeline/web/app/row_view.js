// A play that is only a row of a sheet: there is nothing to watch, and the sheet is where it is corrected.

import { get } from "./api.js";
import { div, gameAndNumber, h, quiet } from "./dom.js";
import { factsOf } from "./row_text.js";

/** @param {import("./types.js").Play} play */
export async function rowView(play) {
  /** @type {[string, string][]} */
  const cells = await get("play/row", { id: play.id });
  return {
    title: div("grow", h("h1", {}, play.call), quiet(gameAndNumber(play))),
    element: div("panel",
      h("h2", {}, factsOf(play).join(" · ")),
      h("dl", { className: "cells" }, cells.map(([column, cell]) => div("", h("dt", {}, column), h("dd", {}, cell)))),
      h("p", { className: "quiet" }, "This play is a row of your sheet, and has no film. To change it, change the sheet and ",
        h("a", { href: "#/film" }, "add it again"), ". Film that you add to its game is paired with it.")),
  };
}
