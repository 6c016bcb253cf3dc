// The library's teams and games, where they are named.

import { button, counted, div, fill, h, input, quiet } from "./dom.js";
import { gameCard, TEAM_NAMES_LIST } from "./game_card.js";
import { state } from "./state.js";
import { teamPanel } from "./team_panel.js";

// Each card fetches a frame of its film, so a long list is shown a part at a time.
const GAMES_AT_A_TIME = 12;

export class GamesPanel {
  search = input("Find a game or a team", "", () => {}, { type: "search", placeholder: "Find a game or a team" });
  heading = div("heading");
  body = div("games");
  element = div("", this.heading, this.body);
  team = "";
  limit = GAMES_AT_A_TIME;
  draws = 0;
  /** Whether a drawing was put off, and is still owed. */
  stale = false;

  constructor() {
    this.search.oninput = () => this.show({ limit: GAMES_AT_A_TIME });
    this.heading.append(h("h2"), this.search);
  }

  /** @param {{team?: string, limit?: number}} change */
  show(change) {
    Object.assign(this, change);
    return this.draw();
  }

  /** @param {string[]} names */
  isSought(...names) {
    const sought = this.search.value.trim().toLowerCase();
    return names.some((name) => name.toLowerCase().includes(sought));
  }

  teamButtons() {
    const { teams, our_team: ourTeam } = state.library;
    const buttons = teams.filter(({ name }) => this.isSought(name) || name === this.team).map(({ name }) => {
      const open = name === this.team;
      const choice = button(name, () => this.show({ team: open ? "" : name, limit: GAMES_AT_A_TIME }), open ? "primary" : "", "Its roster and its games");
      choice.ariaExpanded = String(open);
      if (name === ourTeam) choice.append(h("small", {}, " (us)"));
      return choice;
    });
    return buttons.length > 0 && div("row teams", h("span", { className: "quiet" }, "Teams and rosters"), buttons);
  }

  gameCards() {
    const games = state.library.games.filter((game) =>
      (this.team ? game.teams.includes(this.team) : this.isSought(game.name, game.folder_name, ...game.teams)));
    const more = games.length - this.limit;
    return [
      div("columns three", games.slice(0, this.limit).map(gameCard)),
      games.length === 0 && state.library.games.length > 0 && quiet("No game or team has that name."),
      more > 0 && button(`Show more (${more} left)`, () => this.show({ limit: this.limit + GAMES_AT_A_TIME }), "more"),
    ];
  }

  /** Drawing now would lose what is being typed, or a click that has begun. */
  isInUse() {
    const box = document.activeElement;
    const typing = box instanceof HTMLInputElement && box.type === "text" && this.body.contains(box) &&
      [...(box.form?.querySelectorAll("input") ?? [box])].some(({ value, defaultValue, form }) => (form ? value : value !== defaultValue));
    return typing || this.body.matches(":active");
  }

  async draw() {
    const draw = ++this.draws;
    const { games, teams, faults } = state.library;
    const team = teams.find(({ name }) => name.toLowerCase() === this.team.toLowerCase());
    this.team = team?.name ?? "";
    const panel = team && await teamPanel(team, (name) => (this.team = name));
    if (draw !== this.draws) return;
    this.stale = this.isInUse();
    if (this.stale) return;

    const focused = document.activeElement instanceof HTMLElement ? document.activeElement.dataset.key : undefined;
    const scrolled = [...this.body.querySelectorAll(".teams, .team-roster")].map((list) => list.scrollTop);
    this.heading.hidden = games.length === 0;
    this.search.hidden = games.length <= GAMES_AT_A_TIME && !this.search.value;
    fill(this.heading.children[0], counted(games.length, "game"));
    fill(this.body,
      faults.map((fault) => h("p", { className: "doubts" }, fault)),
      h("datalist", { id: TEAM_NAMES_LIST }, teams.map(({ name }) => h("option", { value: name }))),
      this.teamButtons(), panel, this.gameCards());
    this.body.querySelectorAll(".teams, .team-roster").forEach((list, i) => list.scrollTo(0, scrolled[i] ?? 0));
    const box = [...this.body.querySelectorAll("input")].find(({ dataset }) => focused && dataset.key === focused);
    box?.focus({ preventScroll: true });
    box?.select();
  }
}
