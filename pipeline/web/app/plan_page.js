import { div } from "./dom.js";

export const planPage = () => ({ element: div("") });
