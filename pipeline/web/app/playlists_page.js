import { div } from "./dom.js";

export const playlistsPage = () => ({ element: div("") });
