// Playing a seat at a table that the service deals. Every move is one of its `legal_actions`.
import { api } from "../lib/api.js";
import { $, h, icon } from "../lib/dom.js";
import { showProblem } from "../lib/feedback.js";
import { page, t } from "../lib/page.js";
import { redraw } from "../lib/redraw.js";
import { sorted, tile, tileName } from "../lib/tiles.js";
import { last } from "../lib/values.js";
import { MATCH } from "../table/match.js";

const WORDS = {
  win: t("Win", "胡"),
  kong: t("Kong", "杠"),
  pung: t("Pung", "碰"),
  chi: t("Chi", "吃"),
  pass: t("Pass", "过"),
};
// iOS 15.0 has no navigation entry to take this from.
const SERVER_AHEAD_MS = Date.parse(page.now) - performance.timing.responseStart;
const URGENT_SECONDS = 5;

const PAUSED = t(
  "A seat is empty, so play waits for a substitute or the referee.",
  "有座位空出，对局暂停，请等待替补上场或裁判处理。",
);

/** A discard names nobody who has yet to answer it, since that would show who could claim. */
function waitingWords({ phase, players, last_mover: mover }) {
  const name = players[mover];
  if (phase === "discarded")
    return t(`Waiting for answers to ${name}'s discard`, `等待各家回应${name}打出的牌`);
  return ["drew", "claimed"].includes(phase) && t(`Waiting for ${name} to play`, `等待${name}出牌`);
}

export class Moves {
  /** @type {any} */
  #now = null;
  /** @type {any} */
  #chosen = null;
  #isSending = false;
  #fetches = 0;
  #clock = h("span.clock", { role: "timer" });
  #passing = $("#passing input");

  constructor(cursor, onChange) {
    this.cursor = cursor;
    this.onChange = onChange;
    this.hasSeat = page.isDealtHere && page.seat !== null;
    this.#passing.addEventListener("change", () => this.#passIfAsked());
    if (this.hasSeat) setInterval(() => this.#tick(), 250);
  }

  /** Moves are offered only on the very step that they answer. */
  get #actions() {
    const isCurrent = this.cursor.isFollowing && this.#now?.version === this.cursor.loaded?.version;
    return isCurrent && !this.#isSending ? (this.#now?.legal_actions ?? []) : [];
  }

  /** A first tap lifts a tile and a second discards it, so that a slip of the thumb costs nothing. */
  get offer() {
    const playable = this.#actions
      .filter(({ type }) => type === "discard")
      .map((move) => move.tile);
    const choose = (name, at) => {
      if (this.#chosen?.at === at) return this.#send(this.#discardOf(name));
      const hadFocus = document.activeElement?.matches(".tile");
      this.#chosen = { name, at };
      this.onChange();
      if (hadFocus) $(".tile.chosen").focus();
    };
    return { playable, chosen: this.#chosen, choose };
  }

  async refresh() {
    if (!this.hasSeat) return;
    const mine = ++this.#fetches;
    const now = await api.get(`${MATCH}/state`);
    if (mine === this.#fetches) this.#take(now);
  }

  /** `news` is an answer of `/steps`, whose last step has the moves on offer. */
  async advance({ steps, version }) {
    if (!steps) await this.refresh();
    else if (this.hasSeat && version > (this.#now?.version ?? 0)) {
      this.#fetches++; // a refresh that is under way may be older
      this.#take(last(steps));
    }
  }

  #take(now) {
    if (now.step !== this.#now?.step) this.#chosen = null;
    this.#now = now;
    this.onChange();
    this.#passIfAsked();
  }

  draw() {
    const isOpen = page.isDealtHere && this.cursor.source.isLive;
    const isDue = this.#now?.legal_actions.length > 0 && !this.#isSending;
    const [actions, prompt] = [this.#actions, this.#prompt(isDue)];
    redraw(
      $("#moves"),
      [isOpen, prompt, JSON.stringify(actions), this.#chosen],
      () =>
        isOpen &&
        (this.hasSeat || prompt) && [
          h("div.prompt.small", this.#clock, h("span", { role: "status" }, prompt)),
          this.#buttons(actions),
        ],
    );
    $("#passing").hidden = !(isOpen && this.hasSeat);
    $("#moves").classList.toggle("due", isDue);
  }

  #prompt(isDue) {
    const { isFollowing, state } = this.cursor;
    const latest = this.#now ?? (isFollowing && state);
    const { report } = this.cursor.source;
    if (report.empty_seats.some(({ until }) => until === null)) return PAUSED;
    if (!isDue) return latest && waitingWords(latest);
    if (!isFollowing) return t("Your move: go back to live", "轮到你了，请回到实时");
    if (latest.phase === "discarded") return latest.did;
    return !this.#chosen && t("Tap a tile to discard", "点一张牌打出");
  }

  #buttons(actions) {
    const button = (move, tone, ...face) =>
      h("button", { type: "button", class: tone, onclick: () => this.#send(move) }, face);
    const tilesOf = (move) =>
      move.type === "win" || !move.tile ? [] : sorted([move.tile, ...(move.with ?? [])]);
    const discard = this.#chosen && this.#discardOf(this.#chosen.name);
    return [
      actions
        .filter(({ type }) => type in WORDS)
        .map((move) =>
          button(
            move,
            { win: "danger", pass: "" }[move.type] ?? "primary",
            WORDS[move.type],
            tilesOf(move).map((name) => tile(name)),
          ),
        ),
      discard &&
        button(
          discard,
          "primary",
          discard.float ? t("Float ", "财飘 ") : t("Discard ", "打出"),
          tileName(discard.tile),
        ),
    ];
  }

  #discardOf(name) {
    return this.#actions.find((move) => move.type === "discard" && move.tile === name);
  }

  #passIfAsked() {
    const [first, ...others] = this.#now?.legal_actions ?? [];
    if (this.#passing.checked && first?.type === "pass" && !others.length) this.#send(first);
  }

  /** @param {Api.Schema<"Discard" | "Chi" | "Pung" | "Kong" | "Win" | "Pass">} move */
  async #send(move) {
    if (this.#isSending) return;
    const answered = this.#now;
    [this.#isSending, this.#chosen] = [true, null];
    this.onChange();
    try {
      await api.post(`${MATCH}/events`, { expected_version: answered.version, events: [move] });
      if (this.#now.version === answered.version) this.#now.legal_actions = [];
    } catch (problem) {
      showProblem(problem);
      if (!problem.isTemporary) await this.refresh().catch(showProblem);
    }
    this.#isSending = false;
    this.onChange();
    if (this.#now.version !== answered.version) this.#passIfAsked();
  }

  #tick() {
    const due = this.#now?.deadline;
    const left = due
      ? Math.max(0, Math.ceil((Date.parse(due) - Date.now() - SERVER_AHEAD_MS) / 1000))
      : null;
    redraw(
      this.#clock,
      [left],
      () => left !== null && [icon("clock"), t(` ${left} s`, ` ${left} 秒`)],
    );
    this.#clock.classList.toggle("loss", left !== null && left <= URGENT_SECONDS);
  }
}
