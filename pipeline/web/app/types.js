// The shapes of docs/api.md, and of the app's pages.

/**
 * @typedef {[number, number]} Point
 *
 * @typedef {object} Row
 * @property {string} id
 * @property {string} game
 * @property {number | null} number
 * @property {string} source
 * @property {string} team
 * @property {number | null} down
 * @property {number | null} distance
 * @property {string} ball_on
 * @property {string} hash
 * @property {string} formation
 * @property {string} call
 * @property {string} result
 * @property {string} status
 * @property {string} note
 * @property {boolean} has_film
 * @property {number | null} chance
 * @property {number | null} series
 * @property {number | null} gain
 * @property {string} gain_source
 * @property {boolean} row_only
 *
 * @typedef {{id: string, side: string, role: string, path: Point[], jersey?: string}} Runner
 * @typedef {Runner & {route: string, route_depth: number | null, technique: string, job: string,
 *   job_target: string, top_speed: number, seen: boolean[],
 *   feet: (Point | null)[], head: (Point | null)[]}} Player
 *
 * @typedef {Row & {facts: [string, string][], field: string, from_s: number, to_s: number, first_tick_s: number,
 *   snap_s: number | null, end_s: number | null, direction: string, spot: Point, yards_to_goal: number | null,
 *   outcome: string, alternative: Edit | null,
 *   chart: Record<string, {value: string, source: string, on_sheet: string, on_film: string}>,
 *   mark: string, ball_player: string, from_table: boolean, aspect: number | null, players: Player[],
 *   ball: Point[], events: {time_s: number, event: string}[], line: (Point | null)[][], corrections: string[],
 *   defense: {front: string, box: number | null, shell: string, corners: string, blitz: boolean | null, coverage: string}}} Play
 *
 * @typedef {{defense: string, outcome: string, gain: number, carrier: string, players: Runner[], ball: Point[]}} Rollout
 * @typedef {{depth: number, achieved_s: number, goal: string, words: string}} SkillStep
 * @typedef {{count: number, plays: string[]}} Clips
 * @typedef {{choice: string, team: string, design: string, words: string, for: Clips, against: Clips, followed?: boolean}} Rule
 * @typedef {{rules: Rule[], designs: {name: string, team: string, words: string, clips: Clips}[]}} Decisions
 * @typedef {{down: number, players: {role: string, side: string, at: Point}[], ball: Point, holder: string,
 *   yards_to_goal: number, outcome: string, gain: number}} PracticeFrame
 * @typedef {{name: string, engine: string, roles: string[], cases: number}} Teammate
 * @typedef {{fix: string, player?: string, other?: string, time_s?: number, value?: string}} Edit
 *
 * @typedef {{name: string, plays: number, to_review: number, colours: string[], teams: string[], scouted: string,
 *   flip_odk: boolean, sheet: string, problems: string[], pictured: string, folder_name: string, known: boolean[]}} Game
 * @typedef {{version: string, name: string, plays: number, games: Game[], routes: string[], faults: string[],
 *   teams: {name: string, games: number}[], our_team: string}} Library
 * @typedef {{goal_to_goal: number, width: number, end_zone: number, hash: number}} Field
 * @typedef {{fields: Record<string, Field>, defenses: string[], defense_words: string[], fronts: string[], roles: Record<string, string[]>}} Vocabulary
 * @typedef {{id: number, name: string, state: string, share: number, message: string}} Job
 * @typedef {{film: Job[], downloads: Job[], learning: boolean, version: string}} Jobs
 *
 * @typedef {object} Page
 * @property {HTMLElement} element
 * @property {Record<string, () => unknown>} [keys] by KeyboardEvent.key
 * @property {() => unknown} [onLibrary] called when the library has changed
 * @property {() => unknown} [onJobs] called at each poll
 * @property {() => void} [onClose]
 */

export {};
