// The last step of a hand: the service's payments, any liability, and the confirming tap.
import { api, Problem } from "../lib/api.js";
import { fill, h, points } from "../lib/dom.js";
import { signed, t } from "../lib/page.js";
import { paymentFields } from "../table/fields.js";
import { outcomeName } from "../table/figures.js";
import { liabilityFields } from "../table/liability.js";
import { MATCH } from "../table/match.js";
import { kept, serverTime } from "./kept.js";
import { isCall, link } from "./outbox.js";
import { finish, stage, step, tap } from "./stage.js";

const PREVIEW_SECONDS = 4;
// No hand is played this fast, so a second one so soon is likely the same hand again.
const TOO_SOON_SECONDS = 90;

const NO_PREVIEW = t(
  "No connection, so no preview. The hand is kept on this phone and scored when it is sent.",
  "暂时连不上，无法预览。本局会先存在手机里，联网后自动发送并算分。",
);
const STALE = t(
  "Another phone or the referee has just changed the sheet. You will see both entries next.",
  "另一部手机或裁判刚刚改动了记录，下一步会请你核对两边的内容。",
);

function justEnteredElsewhere() {
  const { pad, own } = kept();
  const last = pad.entries.at(-1);
  if (!last || pad.table || last.step <= own || !last.is_play) return null;
  if (serverTime() - Date.parse(last.at) > 1000 * TOO_SOON_SECONDS) return null;
  return h(
    "p.notice.warn",
    t(
      `Another phone has just entered “${last.words}”. Go back if this is the same hand.`,
      `另一部手机刚录入了“${last.words}”。如果是同一局，请返回，不要重复录入。`,
    ),
  );
}

function payments(names, result, raised) {
  const cell = (name, seat) => h("div", h("span.name", name), points(result.payments[seat]));
  return [
    result.outcome === "win" && h("p.outcome", outcomeName(result)),
    result.outcome !== "unfinished" && h("div.payments", names.map(cell)),
    raised.map((finding) => h("p.notice.warn", finding.message)),
  ];
}

/** `event` ends a hand: a result, a win or an exhaustion. */
export function confirmHand(pad, event, title) {
  const winner = event.winner ?? event.seat ?? null;
  const asksLiability = event.type === "result" && winner !== null && pad.has_liability;
  const liability = asksLiability && liabilityFields(pad.names, winner);
  const shown = h("div.stack.tight.preview", { "aria-live": "polite" });
  const unavailable = h("p.notice", NO_PREVIEW);
  const written = h("div");
  const confirm = h("button.primary.large");
  let paid, computed;
  let asked = 0;

  const entry = () => ({
    event: liability ? { ...event, links: liability.read() } : event,
    paid: paid?.read(),
  });

  /** Null while it cannot be had. */
  async function fetchPreview() {
    const isQueued = kept().queue.some((each) => !isCall(each));
    if (!link.isUp || isQueued) return null;
    try {
      const body = { ...entry(), expected_version: stage.seen };
      const { hands, raised } = await api.post(`${MATCH}/entries/preview`, body, {
        timeout: PREVIEW_SECONDS,
      });
      const result = hands.at(-1)?.after ?? { outcome: "unfinished" };
      const warning = justEnteredElsewhere();
      const isDoubtful = raised.length > 0 || warning !== null;
      return { result, isDoubtful, body: [payments(pad.names, result, raised), warning] };
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      if (problem.isTemporary) return null;
      return {
        body: h("p.notice.warn", problem.code === "version_conflict" ? STALE : problem.message),
      };
    }
  }

  async function look(turn) {
    const preview = await fetchPreview();
    if (turn !== asked) return;
    const { body = unavailable, result, isDoubtful } = preview ?? {};
    computed = result?.outcome === "win" ? result.payments : undefined;
    if (!unavailable.isConnected || preview) fill(shown, body);
    confirm.textContent = isDoubtful ? t("Record it anyway", "仍然记录") : t("Confirm", "确认");
    confirm.disabled = false;
    if (!preview) setTimeout(() => shown.isConnected && turn === asked && look(turn), 1000);
  }

  function update() {
    confirm.disabled = true;
    look(++asked);
  }

  function askPaid() {
    paid = paymentFields(pad.names, computed, winner);
    const legend = h("legend", t("What the table really paid", "牌桌实际收付"));
    fill(written, h("fieldset", legend, paid));
    paid.querySelector("input").focus();
  }

  function onsubmit(submission) {
    submission.preventDefault();
    const made = entry();
    const links = made.event.links?.length ? t("with liability", "有承包") : null;
    const words = [title, links, made.paid?.map(signed).join(" ")].filter(Boolean).join(" · ");
    finish({ ...made, words });
  }

  if (winner !== null) {
    const words = t("The table paid something else", "实际收付不一样");
    fill(written, tap(words, askPaid, { class: "quiet small" }));
  }
  confirm.textContent = t("Confirm", "确认");
  step(
    title,
    h("form.stack.tight", { oninput: update, onsubmit }, shown, liability, written, confirm),
  );
  update();
}
