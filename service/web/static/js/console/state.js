// The tournament as last read, and the way to change it.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";

export const AT = `/tournaments/${page.id}`;
export const isOfficial = page.official;
export const isDirector = page.caller.role === "director";

export let tournament;
export let readAt;
let entrants;
let onChange;
let asked = 0;
let shown = 0;
let changing = Promise.resolve();

export const entrant = (id) => entrants.get(id);
export const nameOf = (id) => entrant(id).label;
export const playerLink = (id, name = nameOf(id)) =>
  h("a.player", { href: `${AT}/players/${id}` }, name);
export const present = () => tournament.players.filter((player) => !player.withdrawn);
export const playerChoices = (players) => players.map(({ id, label }) => [id, label]);

export function watch(listener) {
  onChange = listener;
}

export async function refresh() {
  const turn = (asked += 1);
  const answer = await api.get(AT);
  if (turn < shown) return; // a later answer came first
  [tournament, readAt, shown] = [answer, Date.now(), turn];
  entrants = new Map(answer.players.map((player) => [player.id, player]));
  onChange();
}

/** It leaves the page's own change to that, since a second drawing would take the keyboard. */
export async function refreshIfChanged() {
  await changing;
  const brief = tournament && (await api.get(AT, { brief: true }));
  if (!brief || brief.revision !== tournament.revision) await refresh();
}

/** @type {(method: string, path: string, ...rest: any[]) => Promise<any>} */
async function sendAndRefresh(method, path, ...rest) {
  const answer = await api[method](AT + path, ...rest);
  // The change is stored, so a failure here must not look like its own. The feed catches up.
  await refresh().catch((problem) => problem.isTemporary || Promise.reject(problem));
  return answer;
}

/**
 * `change("post", "/plan", {})` gives the answer once the page shows its effect.
 * @type {Api.SendBy<"/tournaments/0">}
 */
export const change = (method, path, ...rest) => {
  const sent = sendAndRefresh(method, path, ...rest);
  changing = Promise.allSettled([changing, sent]).then(() => {});
  return sent;
};
