// Addresses in the replay viewer.
import { withQuery } from "../lib/api.js";
import { page } from "../lib/page.js";

export const replayAt = ({ hand, step, index } = {}) =>
  withQuery(`/matches/${page.match_id}`, { hand, step: index ? `${step}.${index}` : step });
