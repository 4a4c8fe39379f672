// The season that this page shows, as last read.
import { api } from "../lib/api.js";
import { page } from "../lib/page.js";

export const AT = `/seasons/${page.id}`;
export const isDirector = page.caller.role === "director";

/** @type {{overview: any, standings: any, editions: any[]}} */
export const season = { overview: null, standings: null, editions: [] };
const listeners = [];
let turn = 0;

export const onChange = (listener) => listeners.push(listener);

export async function refresh() {
  const own = (turn += 1);
  const [overview, standings, { editions }] = await Promise.all(
    [AT, `${AT}/standings`, `${AT}/editions`].map((path) => api.get(path)),
  );
  const latest = { overview, standings, editions };
  if (own !== turn || JSON.stringify(latest) === JSON.stringify(season)) return;
  Object.assign(season, latest);
  listeners.forEach((listener) => listener());
}
