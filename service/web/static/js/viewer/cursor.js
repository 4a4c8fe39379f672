// Where the viewer stands in the match, and how it moves.
import { stepLabel } from "../table/match.js";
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

export class Cursor {
  source = null;
  loaded = null;
  hints = null;
  index = 0;
  isFollowing = false;
  #target = { hand: 1, pick: DEALT };
  #loads = 0;
  #reloads = 0;

  constructor(settings, onMove) {
    this.settings = settings;
    this.onMove = onMove;
  }

  get state() {
    return this.loaded?.steps[this.index];
  }

  get isAtEnd() {
    return (
      !this.loaded ||
      (this.loaded.hand >= this.source.hands && this.index === LAST(this.loaded.steps))
    );
  }

  async start({ hand, step }) {
    this.source = await this.#newSource();
    if (step && this.source.hands) return this.goToStep(step, hand);
    if (hand) return this.go(hand, OUTCOME);
    return this.source.isLive ? this.go(Infinity, LAST) : this.go(1, DEALT);
  }

  /** After news, or for another form of the record. */
  async reload() {
    const mine = ++this.#reloads;
    const source = await this.#newSource();
    if (mine !== this.#reloads) return;
    this.source = source;
    if (this.isFollowing) this.#target = { hand: Infinity, pick: LAST };
    await this.load();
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
    if (!this.loaded) return;
    const { hand, steps } = this.loaded;
    if (steps[this.index + by]) this.show(this.index + by);
    else if (this.source.report.hands[hand - 1 + by])
      await this.go(hand + by, by > 0 ? FIRST : LAST);
  }

  show(index) {
    this.index = index;
    this.#target = { hand: this.loaded.hand, pick: at(stepLabel(this.state)) };
    this.#arrive();
  }

  async load() {
    const mine = ++this.#loads;
    const wanted = () => Math.min(Math.max(this.#target.hand, 1), this.source.hands);
    const hand = wanted();
    const [loaded, hints] = hand
      ? await Promise.all([this.#steps(hand), this.settings.hints && this.source.hints(hand)])
      : [];
    if (mine !== this.#loads) return;
    if (hand !== wanted()) return this.load(); // the reader stepped elsewhere meanwhile
    Object.assign(this, { loaded, hints });
    if (loaded) this.show(this.#target.pick(loaded.steps));
    else this.#arrive();
  }

  #arrive() {
    this.isFollowing = this.source.isLive && this.isAtEnd;
    this.onMove();
    if (this.isFollowing || !this.loaded) return;
    for (const hand of [this.loaded.hand + 1, this.loaded.hand - 1]) {
      if (this.source.report.hands[hand - 1]) this.#steps(hand);
    }
  }

  #steps(hand) {
    return this.source.steps(hand, this.settings.hide ? this.settings.seat : null);
  }

  #newSource() {
    const { view, version } = this.settings;
    return Source.load({ view, version });
  }
}
