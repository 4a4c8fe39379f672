// The night as last read: who is there, its games, and the tables that could start.
import { refresh, tournament } from "../console/state.js";
import { api } from "../lib/api.js";
import { page } from "../lib/page.js";

export const NIGHT = `/nights/${page.id}`;

export let night;
let reading = { revision: null, answer: Promise.resolve() };

/** Reads the night once for each revision of its tournament. */
export function readNight() {
  if (reading.revision === tournament.revision) return reading.answer;
  const answer = api.get(NIGHT).then(
    (view) => (reading.answer === answer ? void (night = view) : reading.answer),
    (problem) => {
      if (reading.answer === answer) reading.revision = null;
      throw problem;
    },
  );
  reading = { revision: tournament.revision, answer };
  return answer;
}

/** Gives a request's answer once the page shows how things stand, after a refusal too. */
export async function shown(request) {
  try {
    return await request;
  } finally {
    // The change is stored, so a failure here must not look like its own. The page catches up.
    await refresh()
      .then(readNight)
      .catch((problem) => problem.isTemporary || Promise.reject(problem));
  }
}

/** A proposal may still name somebody whose tick has just been taken away. */
export const personName = (id) => night.people.find((person) => person.id === id)?.name ?? "";
export const inPlay = () => night.games.filter((game) => !game.ended);
export const isOpen = () => night.state === "open";
