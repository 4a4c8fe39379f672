// The last step of a hand: the service's payments, any liability, and the confirming tap.
import { api, Problem } from "../lib/api.js";
import { fill, h, points } from "../lib/dom.js";
import { diagnosis } from "../lib/explanation.js";
import { signed, t } from "../lib/page.js";
import { redrawIfUnlike } from "../lib/redraw.js";
import { findLast, last, sum } from "../lib/values.js";
import { EMPTY_SEAT } from "../lib/words.js";
import { outcomeName } from "../table/figures.js";
import { liabilityFields } from "../table/liability.js";
import { MATCH } from "../table/match.js";
import { endsHand, justEnteredElsewhere, withoutCalls } from "./entries.js";
import { playOnOffer } from "./false_win.js";
import { kept } from "./kept.js";
import { link } from "./link.js";
import { STALE } from "./outbox.js";
import { paidFields } from "./paid.js";
import { emptySeat } from "./position.js";
import { finish, stage, step } from "./stage.js";

const PREVIEW_SECONDS = 4;

const NO_PREVIEW = t(
  "No connection, so no preview. The hand is kept on this phone and scored when it is sent.",
  "暂时连不上，无法预览。本局会先存在手机里，联网后自动发送并算分。",
);
const CHANGED = t(
  "Another phone or the referee has just changed the sheet. You will see both entries next.",
  "另一部手机或裁判刚刚改动了记录，下一步会请你核对两边的内容。",
);

function repeatWarning() {
  const first = findLast(justEnteredElsewhere(), endsHand);
  if (!first || withoutCalls(kept().queue).length > 0) return null;
  return h(
    "p.notice.warn",
    t(
      `Another phone has just entered “${first.words}” Go back if this is the same hand.`,
      `另一部手机刚录入了“${first.words}”如果是同一局，请返回，不要重复录入。`,
    ),
  );
}

/** The pattern is named unless the `title` above already has it. */
function payments(names, result, raised, title) {
  const cell = (name, seat) =>
    h(
      "div",
      h("span.name", name),
      seat === result.empty_seat ? h("span.muted", EMPTY_SEAT) : points(result.payments[seat]),
    );
  const pattern = result.outcome === "win" && outcomeName(result);
  return [
    pattern && !title.endsWith(` · ${pattern}`) && h("p.outcome", pattern),
    result.outcome !== "unfinished" && h("div.payments", names.map(cell)),
    raised.map((finding) => [h("p.notice.warn", finding.message), diagnosis(finding.why)]),
  ];
}

/**
 * Null while it cannot be had.
 * @returns {Promise<any>}
 */
async function fetchPreview({ names }, { event, paid }, title) {
  const { queue, base } = kept();
  if (!link.isUp || withoutCalls(queue).length > 0) return null;
  const body = { event, paid, expected_version: Math.max(stage.seen.version, base) };
  try {
    const options = { timeout: PREVIEW_SECONDS };
    const { hands, raised } = await api.post(`${MATCH}/entries/preview`, body, options);
    const result = last(hands)?.after ?? { outcome: "unfinished" };
    return { result, raised, body: payments(names, result, raised, title) };
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    if (problem.isTemporary) return null;
    const words = problem.code === STALE ? CHANGED : problem.message;
    return { isUnpriced: problem.code === "unpriced_win", body: h("p.notice.warn", words) };
  }
}

/** The service applies what the moves prove by itself, so only the rest is asked for. */
function liabilityOf(pad, event, winner) {
  if (event.type !== "result" || winner === null || !pad.has_liability) return null;
  const { hand } = stage.seen;
  const proved = hand === pad.hand ? pad.links : [];
  return liabilityFields(pad.names, winner, [], proved, emptySeat(pad, hand));
}

/** `event` ends a hand: a result, a win or an exhaustion. `needsPaid` if nothing else prices it. */
export function confirmHand(pad, event, title, { needsPaid = false } = {}) {
  const winner = event.winner ?? event.seat ?? null;
  const liability = liabilityOf(kept().pad, event, winner);
  const empty = emptySeat(kept().pad, stage.seen.hand);
  const paid = winner === null ? null : paidFields(pad.names, winner, empty);
  const shown = h("div.stack.tight.preview", { "aria-live": "polite" });
  const unavailable = h("p.notice", NO_PREVIEW);
  const repeat = h("div");
  const playOn = h("div.stack.tight", { hidden: true });
  const confirm = h("button.primary.large", t("Confirm", "确认"));
  let asked = 0;

  const entry = () => ({
    event: liability ? { ...event, links: liability.read() } : event,
    paid: paid?.read(),
  });

  async function look(turn) {
    const made = entry();
    const isBlank = needsPaid && !made.paid;
    const preview = isBlank ? { body: null } : await fetchPreview(pad, made, title);
    if (turn !== asked) return;
    const { body = unavailable, result, raised = [], isUnpriced } = preview ?? {};
    if (isUnpriced) paid?.require();
    paid?.follow(result?.outcome === "win" ? result.payments : undefined);
    if (!unavailable.isConnected || preview) fill(shown, body);
    const warning = repeatWarning();
    redrawIfUnlike(repeat, warning);
    const offer = playOnOffer(event, raised);
    fill(playOn, offer).hidden = !offer;
    confirm.classList.toggle("primary", !offer);
    const isOdd = raised.length > 0 || warning || sum(made.paid ?? []) !== 0;
    confirm.textContent = isOdd ? t("Record it anyway", "仍然记录") : t("Confirm", "确认");
    confirm.disabled = isBlank || Boolean(isUnpriced);
    if (!preview) setTimeout(() => shown.isConnected && turn === asked && look(turn), 1000);
  }

  function update() {
    confirm.disabled = true;
    look(++asked);
  }

  function onsubmit(submission) {
    submission.preventDefault();
    const made = entry();
    const parts = [title, ...(liability?.words() ?? []), made.paid?.map(signed).join(" ")];
    finish({ ...made, words: parts.filter(Boolean).join(" · ") });
  }

  // A ruling can change who deals or pays, and the table must not pay figures from before it.
  let rulings = kept().pad.report.rulings.length;
  stage.onNews = () => {
    const known = rulings;
    rulings = kept().pad.report.rulings.length;
    if (rulings !== known && shown.isConnected) look(++asked);
  };

  if (needsPaid) paid?.require();
  liability?.addEventListener("input", () => paid?.remind());
  const parts = [shown, playOn, repeat, liability, paid, confirm];
  step(title, h("form.stack.tight", { oninput: update, onsubmit }, parts));
  update();
}
