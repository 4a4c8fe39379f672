// Playing a seat at a table that the service deals. Every move is one of its `legal_actions`.
import { api } from "../lib/api.js";
import { $, h, icon } from "../lib/dom.js";
import { showProblem } from "../lib/feedback.js";
import { page, t } from "../lib/page.js";
import { redraw } from "../lib/redraw.js";
import { sorted, tile, tileName } from "../lib/tiles.js";
import { MATCH } from "../table/match.js";

const WORDS = {
  win: t("Win", "胡"),
  kong: t("Kong", "杠"),
  pung: t("Pung", "碰"),
  chi: t("Chi", "吃"),
  pass: t("Pass", "过"),
};
const SERVER_AHEAD_MS =
  new Date(page.now) -
  performance.timeOrigin -
  performance.getEntriesByType("navigation")[0].responseStart;
const URGENT_SECONDS = 5;

export class Moves {
  #now = null;
  #chosen = null;
  #isSending = false;
  #fetches = 0;
  #clock = h("span.clock", { role: "timer" });
  #passing = h("input", { type: "checkbox", onchange: () => this.#passIfAsked() });

  constructor(cursor, onChange) {
    this.cursor = cursor;
    this.onChange = onChange;
    this.hasSeat = page.isDealtHere && page.seat !== null;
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
      const hadFocus = document.activeElement.matches(".tile");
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
    if (mine !== this.#fetches) return;
    if (now.step !== this.#now?.step) this.#chosen = null;
    this.#now = now;
    this.onChange();
    this.#passIfAsked();
  }

  draw() {
    const [actions, isPlaying] = [this.#actions, this.hasSeat && this.cursor.source.isLive];
    const isDue = this.#now?.legal_actions.length > 0 && !this.#isSending;
    redraw(
      $("#moves"),
      [isPlaying, isDue, JSON.stringify(actions), this.#chosen],
      () =>
        isPlaying && [
          h(
            "div.row.grow",
            this.#clock,
            this.#buttons(actions),
            h("span.small", { role: "status" }, this.#prompt(actions, isDue)),
          ),
          h(
            "label.check.small",
            {
              title: t(
                "Others may guess from your speed that you could not claim.",
                "别家可能从你的速度猜到你吃碰不了。",
              ),
            },
            this.#passing,
            t("Pass when I cannot claim", "不能吃碰时自动过"),
          ),
        ],
    );
    $("#moves").classList.toggle("due", isDue);
  }

  #prompt(actions, isDue) {
    if (!isDue) return t("Waiting for the others", "等待其他选手");
    if (!this.cursor.isFollowing) return t("Your move: go back to live", "轮到你了，请回到实时");
    return (
      !this.#chosen &&
      actions.some(({ type }) => type === "discard") &&
      t("Tap a tile to discard", "点一张牌打出")
    );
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
      ? Math.max(0, Math.ceil((new Date(due) - Date.now() - SERVER_AHEAD_MS) / 1000))
      : null;
    redraw(
      this.#clock,
      [left],
      () => left !== null && [icon("clock"), t(` ${left} s`, ` ${left} 秒`)],
    );
    this.#clock.classList.toggle("loss", left <= URGENT_SECONDS);
  }
}
