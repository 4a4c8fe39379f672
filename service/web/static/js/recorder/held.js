// Entries that wait on this phone: those that a restore lost, and any that lack an earlier hand.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { confirmDropping, entryList } from "./conflict.js";
import { isPlay, isSameEntry, withoutCalls } from "./entries.js";
import { keep, kept } from "./kept.js";
import { resend } from "./outbox.js";
import { decision, home, tap } from "./stage.js";

/** They are then compared with whatever else has been entered, like any queued entry. */
function release(shift = 0) {
  const { pad, queue, held, heldAfter, base } = kept();
  resend({
    queue: [...queue, ...held.map((entry) => ({ ...entry, hand: entry.hand + shift }))],
    base: withoutCalls(queue).length > 0 ? base : pad.report.version,
    compared: heldAfter,
    held: [],
    lost: [],
  });
}

async function dropHeld() {
  if (!(await confirmDropping())) return;
  keep({ held: [], lost: [] });
  home();
}

/** Whether an earlier hand has to be entered before the held entries can go. */
export const lacksAHand = ({ held }, position) => held.find(isPlay)?.hand > position.hand;

function advice(state, position) {
  const [due, first] = [position.hand, state.held.find(isPlay)?.hand];
  if (state.held.length === 0) {
    return t(
      "Send them again from the phone that entered them, or enter them here. Tell the referee of any missing ruling.",
      "请用当时录入的手机重新发送，或在本机重新录入。如果缺少裁定，请告知裁判。",
    );
  }
  if (!lacksAHand(state, position)) {
    return t("These entries are not on the sheet.", "以下记录不在成绩单上。");
  }
  return t(
    `This phone holds hand ${first}, but the sheet lacks hand ${due}. Send that from the phone that entered it, or enter it below.`,
    `本机存有第 ${first} 局，但成绩单还缺第 ${due} 局。请用当时录入的手机发送，或在下方补录。`,
  );
}

function answers(state, position) {
  const first = state.held.find(isPlay);
  if (state.held.length === 0) return decision(t("Understood", "知道了"), () => keep({ lost: [] }));
  const drop = tap(t("Drop them", "丢弃这些记录"), dropHeld, { class: "aside" });
  if (!lacksAHand(state, position)) {
    return [decision(t("Send them again", "按顺序重新发送"), () => release(), "primary"), drop];
  }
  const { hand } = position;
  const renumber = decision(
    t(`It is really hand ${hand}: send it`, `其实就是第 ${hand} 局：发送`),
    () => release(hand - first.hand),
    "aside",
  );
  return [!first.isMissing && renumber, drop];
}

/** Null if nothing is held or lost. */
export function askAboutHeld(state, position) {
  const { pad, held } = state;
  const lost = state.lost.filter((entry) => !pad.entries.some((e) => isSameEntry(e, entry)));
  if (held.length + lost.length === 0) return null;
  const title =
    lost.length > 0 || held.some((entry) => entry.isMissing)
      ? t("The record was restored from a backup", "记录已从备份恢复")
      : t("Entries are waiting", "有记录等待发送");
  return [
    h("h2", title),
    h("p.notice.warn", { role: "alert" }, advice(state, position)),
    h(
      "div.sides",
      entryList(t("Missing, and kept on this phone", "缺少的记录（本机存有）"), held),
      entryList(t("Missing, and entered elsewhere", "缺少的记录（别处录入）"), lost),
    ),
    answers(state, position),
  ];
}
