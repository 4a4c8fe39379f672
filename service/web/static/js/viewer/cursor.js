// Where the viewer stands in the match, and how it moves.
import { isOpen, stepLabel } from "../table/match.js";
import { Source } from "./source.js";

const found = (index, steps) => (index < 0 ? steps.length - 1 : index);

// Each picks a step once its hand has arrived.
const FIRST = () => 0;
export const LAST = (steps) => steps.length - 1;
export const DEALT = (steps) =>
  found(
    steps.findIndex(({ phase }) => phase !== "before_deal"),
    steps,
  );
export const OUTCOME = (steps) =>
  found(
    steps.findIndex(({ result }) => result),
    steps,
  );
const at = (address) => (steps) =>
  found(
    steps.findIndex((state) => stepLabel(state) === address),
    steps,
  );

/** Where the first open finding lies, or else the first open dispute or call, or any finding. */
function firstFault({ findings, disputes, incidents }) {
  const disputed = disputes
    .filter(isOpen)
    .map(({ hand, step, about_step: about, about_index: index }) =>
      about ? { hand, step: about, index } : { hand, step: hand ? null : step },
    );
  return [...findings.filter(isOpen), ...disputed, ...incidents.filter(isOpen), ...findings][0];
}

export class Cursor {
  /** @type {any} */
  source = null;
  /** @type {any} */
  loaded = null;
  hints = null;
  index = 0;
  isFollowing = false;
  #target = { hand: 1, pick: DEALT };
  #loads = 0;
  #reloads = 0;
  #isStale = false;

  constructor(settings, onMove) {
    this.settings = settings;
    this.onMove = onMove;
  }

  get state() {
    return this.loaded?.steps[this.index];
  }

  get isAtEnd() {
    return this.loaded.hand >= this.source.hands && this.index === LAST(this.loaded.steps);
  }

  async start(place) {
    this.source = await this.#newSource();
    const fault = place.atFault && firstFault(this.source.report);
    const { hand, step } = fault ? { ...fault, step: fault.step && stepLabel(fault) } : place;
    if (step) return this.goToStep(step, hand);
    if (hand) return this.go(hand, OUTCOME);
    return this.source.isLive ? this.go(Infinity, LAST) : this.go(1, DEALT);
  }

  /** `news` is an answer of `/steps`. */
  async advance(news) {
    if (this.#isStale || !(await this.source.extend(news, this.#seenThrough))) return this.reload();
    return this.#loadNews();
  }

  /** After any news but moves, or for another form of the record. */
  async reload() {
    const mine = ++this.#reloads;
    this.#isStale = true;
    const source = await this.#newSource();
    if (mine !== this.#reloads) return;
    this.source = source;
    this.#isStale = false;
    await this.#loadNews();
  }

  go(hand, pick) {
    this.#target = { hand, pick };
    this.isFollowing = false;
    return this.load();
  }

  async goToStep(address, likelyHand) {
    const holds = (loaded) => loaded?.steps.some((state) => stepLabel(state) === address);
    if (holds(this.loaded)) return this.show(at(address)(this.loaded.steps));
    const isLikely =
      likelyHand && likelyHand <= this.source.hands && holds(await this.#steps(likelyHand));
    return this.go(isLikely ? likelyHand : await this.source.handOf(address), at(address));
  }

  async step(by) {
    const { hand, steps } = this.loaded;
    if (steps[this.index + by]) this.show(this.index + by);
    else if (hand + by >= 0 && hand + by <= this.source.hands)
      await this.go(hand + by, by > 0 ? FIRST : LAST);
  }

  show(index) {
    this.index = index;
    this.#target = { hand: this.loaded.hand, pick: at(stepLabel(this.state)) };
    this.#arrive();
  }

  async load() {
    const mine = ++this.#loads;
    const wanted = () => Math.min(this.#target.hand, this.source.hands);
    const hand = wanted();
    const [loaded, hints] = await Promise.all([
      this.#steps(hand),
      this.settings.hints && this.source.hints(hand),
    ]);
    if (mine !== this.#loads) return;
    if (hand !== wanted()) return this.load(); // the reader stepped elsewhere meanwhile
    Object.assign(this, { loaded, hints });
    this.show(this.#target.pick(loaded.steps));
  }

  #loadNews() {
    if (this.isFollowing) this.#target = { hand: Infinity, pick: LAST };
    return this.load();
  }

  #arrive() {
    this.isFollowing = this.source.isLive && this.isAtEnd;
    this.onMove();
    if (this.isFollowing) return;
    for (const hand of [this.loaded.hand + 1, this.loaded.hand - 1]) {
      if (this.source.report.hands[hand - 1]) this.#steps(hand);
    }
  }

  get #seenThrough() {
    return this.settings.hide ? this.settings.seat : null;
  }

  #steps(hand) {
    return this.source.steps(hand, this.#seenThrough);
  }

  #newSource() {
    const { view, version } = this.settings;
    return Source.load({ view, version });
  }
}
