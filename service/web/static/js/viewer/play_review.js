// The review of the play, which the reader asks for and a worker makes. A file has none.
import { api, Problem } from "../lib/api.js";
import { $, h } from "../lib/dom.js";
import { page, t } from "../lib/page.js";
import { action, hint, notice } from "../lib/parts.js";
import { redraw } from "../lib/redraw.js";
import { choicesAt } from "../play_review/choices.js";
import { costliest, splitChart } from "../play_review/players.js";
import { isOpen, MATCH, stepLabel } from "../table/match.js";
import { addressOf } from "./address.js";

const ASK_AGAIN_MS = 1000;
const EXCUSES = {
  no_finished_hand: t(
    "Nothing to review yet: no hand that counts has ended.",
    "还没有打完且有效的一局，暂时无法复盘。",
  ),
  no_tiles: t(
    "This match has no tiles to review. A review needs a player's tiles and every move, and " +
      "this record does not show them.",
    "本场没有可供复盘的牌。复盘需要选手的手牌和完整的行牌过程，而这份记录里没有。",
  ),
  failed: t(
    "The review failed. Try again in ten minutes, or tell the director.",
    "复盘出错了。请十分钟后再试，或告知赛事主管。",
  ),
};
const ONLY_AS_CORRECTED = t(
  "The review is of the record as corrected. Choose that under Score sheet.",
  "复盘针对更正后的记录，请在成绩单处选择“更正后”。",
);
const MAY_CHANGE = t(
  "This record has an open finding or is provisional, so its review may change.",
  "这份记录还有未处理的问题或仍属暂定，复盘结果可能会变。",
);
const ESTIMATES = t(
  "These are a model's estimates, from what each seat could see. They change no score.",
  "以上是模型按各家当时能看到的牌作出的估算，不影响成绩。",
);

export class PlayReview {
  /** @type {any} */
  #source = null;
  /** @type {any} */
  #review = null;
  /** @type {any} */
  #trouble = null;
  #hands = new Map();
  #timer = 0;

  constructor(cursor, onChange) {
    this.cursor = cursor;
    this.onChange = onChange;
  }

  #open() {
    this.cursor.settings.review = true;
    this.onChange();
    $("#play-review").scrollIntoView({ block: "center" });
  }

  /** A practice game's end leads on to its review, and needs no confirmation. */
  invitation({ report }) {
    const attributes = { id: "review-now", type: "button", onclick: () => this.#open() };
    return (
      report.ended && h("button.primary", attributes, t("Game over: review it", "打完了，去复盘"))
    );
  }

  draw() {
    if (page.isFile) return;
    const { settings, source, state } = this.cursor;
    const isAsCorrected = !source.perspective.view && !source.perspective.version;
    const wanted = settings.review && isAsCorrected ? source : null;
    // Any news but a move makes a new source: a hand's end, say, or a ruling.
    if (wanted !== this.#source) this.#restart(wanted);
    redraw($("#play-review"), [settings.review, source, this.#review, this.#trouble], () => [
      h(
        "div.row.spread",
        h("h2", t("What each decision cost", "每一步的得失")),
        !settings.review && action(t("Review the play", "开始复盘"), () => this.#open(), ".small"),
      ),
      settings.review && (isAsCorrected ? this.#summary() : hint(ONLY_AS_CORRECTED)),
    ]);
    const decisions = this.#decisionsOf(state.hand);
    const isShown = (decision) =>
      stepLabel(decision) === stepLabel(state) &&
      (!settings.hide || decision.seat === settings.seat);
    redraw($("#choices"), [state, decisions, settings.hide, settings.seat], () =>
      decisions?.filter(isShown).map((each) => choicesAt(each, state.players[each.seat])),
    );
  }

  #restart(source) {
    clearTimeout(this.#timer);
    [this.#source, this.#review, this.#trouble, this.#hands] = [source, null, null, new Map()];
    if (source) this.#ask(source);
  }

  async #ask(source) {
    const { answer, problem } = await this.#get(`${MATCH}/review`);
    if (source !== this.#source) return;
    [this.#review, this.#trouble] = [answer, problem?.message];
    if (problem ? problem.isTemporary : answer.status === "working")
      this.#timer = setTimeout(() => this.#ask(source), ASK_AGAIN_MS);
    this.onChange();
  }

  /** Undefined until they have arrived. */
  #decisionsOf(hand) {
    const hands = this.#hands;
    const isReviewed = this.#review?.hands.some((each) => each.hand === hand);
    if (isReviewed && !hands.has(hand)) {
      hands.set(hand, undefined);
      this.#get(`${MATCH}/hands/${hand}/review`).then(({ answer }) => {
        if (!answer) return hands.delete(hand); // the next step asks again
        hands.set(hand, answer.decisions);
        return this.onChange();
      });
    }
    return hands.get(hand);
  }

  async #get(path) {
    try {
      return { answer: await api.get(path) };
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      return { problem };
    }
  }

  #summary() {
    if (this.#trouble) return notice("warn", this.#trouble);
    const { status = "working", reviewed = 0, wanted = 0, players = [] } = this.#review ?? {};
    if (status === "working") {
      const words = wanted
        ? t(
            `Reviewed ${reviewed} of ${wanted} hands…`,
            `正在复盘：已完成 ${reviewed} / ${wanted} 局…`,
          )
        : t("Loading…", "正在加载…");
      return [
        h("p", { role: "status" }, words),
        h("progress", { max: wanted || 1, value: reviewed, "aria-label": words }),
      ];
    }
    if (status !== "done") return h("p", { role: "status" }, EXCUSES[status]);
    const { settings, source } = this.cursor;
    const href = (place, seat) => addressOf({ ...settings, seat }, place);
    const own = page.place ?? settings.seat;
    return [
      (source.report.provisional || source.report.findings.some(isOpen)) &&
        notice("warn", MAY_CHANGE),
      h("h3", t("Costliest decisions", "代价最大的选择")),
      players.map((player, at) => costliest(player, at === own, href)),
      splitChart(players),
      hint(ESTIMATES),
    ];
  }
}
