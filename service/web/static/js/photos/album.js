// One match's photos: those on the record, and those that wait on this device to be sent.
import { api, newKey, Problem } from "../lib/api.js";
import { page, t } from "../lib/page.js";
import { isInPlay } from "../table/match.js";
import { forgetUnsent, keepUnsent, unsentOf } from "./storage.js";

const RETRY_SECONDS = 3;
const UPLOAD_SECONDS = 60;
const NO_ROOM = t(
  "The photo was not kept: this browser has no room for it. Free some space, then try again.",
  "照片未能保存：浏览器存储空间不足。请清理空间后重试。",
);

export const canAttach = ["director", "referee", "recorder"].includes(page.caller.role);

/** What decides which photos there are, who may see them, and which hands can take one. */
const basisOf = (report) =>
  JSON.stringify([
    report.photo_count,
    report.ended,
    report.rulings.length,
    report.hands.map(({ hand }) => isInPlay(report, hand)),
  ]);

function asWaiting({ key, about, bytes }) {
  const blob = new Blob([bytes], { type: "image/jpeg" });
  return { hand: null, ruling: null, ...about, key, blob, address: URL.createObjectURL(blob) };
}

export class Album extends EventTarget {
  /** @type {any} */
  report = null;
  /** @type {any[]} */
  listed = [];
  /** Each has a `refusal` once the service has turned it down. @type {any[]} */
  waiting = [];
  #path;
  #basis = "";
  #isStale = false;
  #isBusy = false;
  // By hash, so that a photo taken here still shows when the network has gone.
  #taken = new Map();

  constructor(match) {
    super();
    this.match = match;
    this.#path = `/matches/${match}/photos`;
    if (canAttach) this.#resume();
    setInterval(() => this.#sync(), 1000 * RETRY_SECONDS);
  }

  addressOf({ address, sha256 }) {
    return address ?? this.#taken.get(sha256) ?? api.url(`${this.#path}/${sha256}`);
  }

  /** A photo that came before its hand did is offered again once the record has moved on. */
  follow(report) {
    this.report = report;
    if (basisOf(report) === this.#basis) return;
    this.#basis = basisOf(report);
    this.#isStale = report.photo_count > 0 || this.listed.length > 0;
    for (const photo of this.waiting) photo.refusal = undefined;
    this.#changed();
    this.#sync();
  }

  /** `about` is a `hand`, a `ruling`, or neither for the paper sheet. */
  async add(blob, about) {
    const bytes = await blob.arrayBuffer();
    const photo = { key: `${Date.now()}-${newKey()}`, match: this.match, about, bytes };
    await keepUnsent(photo).catch(() => Promise.reject(new Error(NO_ROOM)));
    this.#queue([photo]);
  }

  async discard(key) {
    await forgetUnsent(key);
    this.waiting = this.waiting.filter((photo) => photo.key !== key);
    this.#changed();
  }

  async #resume() {
    // A browser that has no storage has nothing waiting, and `add` tells its user so.
    this.#queue(await unsentOf(this.match).catch(() => []));
  }

  #queue(photos) {
    this.waiting.push(...photos.map(asWaiting));
    this.#changed();
    this.#sync();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  async #list() {
    this.#isStale = false;
    try {
      this.listed = (await api.get(this.#path)).photos;
    } catch (problem) {
      this.#isStale = problem.isTemporary;
      throw problem;
    }
  }

  /** It leaves the queue only once the list shows it. Sending it twice stores it once. */
  async #send(photo) {
    const [query, basis] = [{ hand: photo.hand, ruling: photo.ruling }, this.#basis];
    try {
      /** @type {Blob} */
      const blob = photo.blob;
      const options = { query, key: photo.key, timeout: UPLOAD_SECONDS };
      const { sha256 } = await api.post(`/matches/${this.match}/photos`, blob, options);
      this.#taken.set(sha256, photo.address);
    } catch (problem) {
      if (!(problem instanceof Problem) || problem.isTemporary) throw problem;
      if (basis === this.#basis) photo.refusal = problem.message;
      return;
    }
    await this.#list();
    await this.discard(photo.key);
  }

  async #sync() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      for (let photo; (photo = this.waiting.find(({ refusal }) => !refusal)) || this.#isStale;) {
        await (this.#isStale ? this.#list() : this.#send(photo));
        this.#changed();
      }
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
    } finally {
      this.#isBusy = false;
    }
  }
}

const albums = new Map();

/** @returns {Album} */
export function albumOf(match = page.match_id) {
  if (!albums.has(match)) albums.set(match, new Album(match));
  return albums.get(match);
}
