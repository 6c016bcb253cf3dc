import { div } from "./dom.js";

export const cardsPage = () => ({ element: div("") });
