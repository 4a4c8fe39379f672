// One form of the match. Each hand is fetched once, and the hand in play grows by its new steps.
import { api, request } from "../lib/api.js";
import { page } from "../lib/page.js";
import { isInPlay, MATCH, stepLabel } from "../table/match.js";

const SEEN_THROUGH = [null, 0, 1, 2, 3];

export const isClaim = ({ event }) => ["chi", "pung", "kong"].includes(event.type);

const lineupAt = (query) =>
  page.isFile ? api.get(`${MATCH}/lineup`) : request("GET", `${MATCH}/lineup`, { query });

export class Source {
  #kept = new Map();
  #newClaims = [];

  static async load(perspective) {
    const report = await api.get(`${MATCH}/report`, perspective);
    const hasMoved =
      report.substitutions.length > 0 || report.rulings.some(({ kind }) => kind === "swap_seats");
    const query = { ...perspective, version: report.version };
    const lineup = hasMoved ? await lineupAt(query) : { seating: [], reported: [] };
    return new Source(perspective, report, lineup);
  }

  constructor(perspective, report, { seating, reported }) {
    this.perspective = perspective;
    this.report = report;
    this.seating = seating;
    this.reported = report.incidents.map(({ seat }, at) => reported[at] ?? report.players[seat]);
    this.hands = report.hands.length;
    this.isLive = !report.ended && !perspective.version;
  }

  isInPlay(hand) {
    return hand > 0 && hand <= this.hands && isInPlay(this.report, hand);
  }

  /** With a `seat`, only what that seat saw. Hand 0 is the steps before the first hand. */
  steps(hand, seat) {
    return this.#fetch(`/hands/${hand}`, { seat: this.#through(hand, seat) });
  }

  async hints(hand) {
    if (hand === 0 || this.isInPlay(hand)) return null;
    const { steps } = await this.#fetch(`/hands/${hand}/hints`);
    return new Map(steps.map((hint) => [stepLabel(hint), hint]));
  }

  /** A correction can put a step anywhere, so only the service knows which hand holds it. */
  async handOf(address) {
    const [step, index] = address.split(".");
    return (await this.#fetch("/state", { step, index })).hand ?? 0;
  }

  /** The nearest step of a kind. A state does not know of claims made since it was fetched. */
  jump(state, way, kind) {
    const later = way === "next" && kind === "claim" ? this.#newClaims : [];
    return state.jumps[way][kind] ?? later.find(({ step }) => step > state.version);
  }

  /** Takes in an answer of `/steps`, as `seat` saw it. False if the match must be read again. */
  async extend(news, seat) {
    if (!news.steps) return false;
    const { report, perspective, hands: hand } = this;
    if (perspective.version || news.version <= report.version) return true;
    const through = this.#through(hand, seat);
    const fits = through === null && !perspective.view && news.after <= report.version;
    const { steps, version } = fits
      ? news
      : await api.get(`${MATCH}/steps`, { ...perspective, seat: through, after: report.version });
    if (!steps) return false;
    report.version = version;
    this.#newClaims.push(...steps.filter(isClaim));
    const extended = (loaded) => ({
      ...loaded,
      version: Math.max(version, loaded.version),
      steps: [...loaded.steps, ...steps.filter(({ step }) => step > loaded.version)],
    });
    for (const each of SEEN_THROUGH) {
      const url = api.url(`/hands/${hand}`, { seat: each });
      if (each !== through) this.#kept.delete(url);
      else if (this.#kept.has(url)) this.#keep(url, this.#kept.get(url).then(extended));
    }
    return true;
  }

  /** A hand in play is already hidden from most callers. */
  #through(hand, seat) {
    return this.isInPlay(hand) && !page.seesAll ? null : seat;
  }

  #fetch(path, query) {
    const url = api.url(path, query);
    if (!this.#kept.has(url))
      this.#keep(url, api.get(MATCH + path, { ...this.perspective, ...query }));
    return this.#kept.get(url);
  }

  #keep(url, answer) {
    answer.catch(() => this.#kept.delete(url));
    this.#kept.set(url, answer);
  }
}
