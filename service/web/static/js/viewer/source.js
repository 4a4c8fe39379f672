// One form of the match at one version. Each hand is fetched once.
import { api, request } from "../lib/api.js";
import { page } from "../lib/page.js";
import { isInPlay, MATCH, stepLabel } from "../table/match.js";

export class Source {
  #kept = new Map();

  static async load(perspective) {
    const report = await api.get(`${MATCH}/report`, perspective);
    const hasMoved =
      report.substitutions.length > 0 || report.rulings.some(({ kind }) => kind === "swap_seats");
    const query = { ...perspective, version: report.version };
    const lineup = hasMoved
      ? await request("GET", `${MATCH}/lineup`, { query })
      : { seating: [], reported: [] };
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
    return isInPlay(this.report, hand);
  }

  /** With a `seat`, only what that seat saw. A hand in play is already hidden from most callers. */
  steps(hand, seat) {
    const through = this.isInPlay(hand) && !page.seesAll ? null : seat;
    return this.#fetch(`/hands/${hand}`, { seat: through });
  }

  async hints(hand) {
    if (this.isInPlay(hand)) return null;
    const { steps } = await this.#fetch(`/hands/${hand}/hints`);
    return new Map(steps.map((hint) => [stepLabel(hint), hint]));
  }

  /** A correction can put a step anywhere, so only the service knows which hand holds it. */
  async handOf(address) {
    const [step, index] = address.split(".");
    return (await this.#fetch("/state", { step, index })).hand ?? 1;
  }

  #fetch(path, query) {
    const url = api.url(path, query);
    if (!this.#kept.has(url)) {
      const answer = api.get(MATCH + path, { ...this.perspective, ...query });
      answer.catch(() => this.#kept.delete(url));
      this.#kept.set(url, answer);
    }
    return this.#kept.get(url);
  }
}
