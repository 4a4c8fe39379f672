// An entry that has not been stored, beside what was entered in the meantime.
import { h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { language, t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { handName } from "../lib/words.js";
import { discardWords, endsHand, isCall, isPlay, rivalsOf, withoutCalls } from "./entries.js";
import { kept } from "./kept.js";
import { discard, post, refused, resend, STALE } from "./outbox.js";
import { decision, home, tap } from "./stage.js";

const clockTime = (moment) =>
  new Date(moment).toLocaleTimeString(language, { timeStyle: "short", hour12: false });

/** `asked` are the entries that the question is about. */
export function entryList(title, entries, asked = []) {
  const line = (entry) => {
    const at = entry.at ?? entry.event?.at;
    const isOfAHand = isPlay(entry) && entry.hand && entry.event.type !== "end";
    const facts = [isOfAHand && handName(entry.hand), at && clockTime(at)].filter(Boolean);
    const look = { class: asked.includes(entry) && "asked" };
    return h("li", look, entry.words, " ", h("span.muted.small", facts.join(" · ")));
  };
  return (
    entries.length > 0 &&
    h("section", { "aria-label": title }, h("h3", title), h("ol.plain", entries.map(line)))
  );
}

const endsMatch = ({ event }) => event.type === "end";

export const confirmDropping = () =>
  dialog({
    title: t("Drop these entries?", "丢弃这些记录？"),
    body: h("p", t("They will be gone from this phone too.", "丢弃后，本机也不再保留。")),
    action: t("Drop them", "丢弃"),
    danger: true,
  });

function dropAll(mine) {
  const drop = async () => {
    if (!(await confirmDropping())) return;
    discard(mine);
    home();
  };
  const words = t(`Drop all ${mine.length} of mine`, `丢弃我的全部 ${mine.length} 条`);
  return tap(words, drop, { class: "large aside" });
}

const isDiscard = ({ event }) => event.type === "discard";

/** A discard's seat came from whose turn it was, and so did those of the discards after it. */
function inTurn({ pad, queue }, first) {
  const later = queue.slice(queue.findIndex(({ key }) => key === first.key)).filter(isPlay);
  const end = later.findIndex((entry) => !isDiscard(entry));
  const discards = end < 0 ? later : later.slice(0, end);
  return queue.map((entry) => {
    if (!discards.includes(entry)) return entry;
    const seat = (entry.event.seat + pad.turn - first.event.seat + 4) % 4;
    const words = discardWords(pad.names[seat], entry.event.tile);
    return { ...entry, event: { ...entry.event, seat }, words };
  });
}

/** `asked` goes on the sheet as it now stands. What follows it is asked about if it has rivals. */
function addAfter(state, asked, compared, queue = kept().queue) {
  const { pad } = kept();
  const isAsked = (entry) => asked.some(({ key }) => key === entry.key);
  const rest = queue.filter((entry) => isPlay(entry) && !isAsked(entry));
  const isClear = rest.every((entry) => rivalsOf({ pad, compared }, entry).length === 0);
  const shift = state.pad.hand - asked[0].hand;
  const moved = (entry) =>
    isAsked(entry) || isClear
      ? { ...entry, hand: entry.hand + shift, isApproved: isAsked(entry) }
      : entry;
  resend({ queue: queue.map(moved), base: state.pad.report.version, compared });
}

/** A ruling, an undo or the match's end came first, so nothing on the sheet can be this entry. */
function askWhetherItStands(state, entry, compared) {
  const record = () => addAfter(state, [entry], compared);
  return {
    question: t(
      "Yours has not been stored yet. Check the sheet: yours will go on it as it now stands.",
      "你录入的还没有保存。请先核对成绩单：保存后将按改动后的情况计入。",
    ),
    asked: [entry],
    answers: [
      decision(t("Record mine", "保存我的记录"), record, "primary"),
      decision(t("Drop mine", "丢弃我的记录"), () => discard([entry]), "aside"),
    ],
  };
}

/** One question is about one move, or about a whole hand where the sheet has finished that hand. */
function askAboutRival(state, entry, mine) {
  const { pad } = state;
  const isPast = entry.hand < pad.hand && entry.event.type !== "end";
  const isOfItsHand = (each) => each.hand === entry.hand && isPlay(each);
  const asked = isPast ? mine.filter(isOfItsHand) : [entry];
  const rivals = rivalsOf(state, entry).filter(isOfItsHand);
  const rival = isPast ? rivals.find(endsHand) : rivals[0];
  const compared = rival?.version ?? state.compared;
  const canBeTheSame = rival && endsMatch(rival) === endsMatch(entry);
  if (!isPast && !canBeTheSame) return askWhetherItStands(state, entry, compared);
  const drop = () => discard(asked, { compared, base: pad.report.version });
  const result = asked.find(endsHand);
  const dispute = () => {
    const reason = t(
      `Two phones entered this hand differently. The other one has: ${result.words}`,
      `两部手机对这一局的记录不一致。另一部记的是：${result.words}`,
    );
    const words = t("Call the referee", "呼叫裁判");
    post({ route: "disputes", hand: entry.hand, reason, words });
    drop();
  };
  // Left in its own seat, it would be recorded as that player's foul.
  const hasTurnPassed = !isPast && isDiscard(entry) && ![null, entry.event.seat].includes(pad.turn);
  const next = hasTurnPassed && discardWords(pad.names[pad.turn], entry.event.tile);
  const add = isPast
    ? t(`Different hand: add mine as hand ${pad.hand}`, `不是同一局：记为第 ${pad.hand} 局`)
    : next
      ? t(`Different, and it came next: ${next}`, `不是同一条，是下一步：${next}`)
      : t("Different: add mine after it", "不是同一条：接在后面");
  const addMine = () =>
    addAfter(state, asked, compared, next ? inTurn({ ...kept(), pad }, entry) : undefined);
  const same = isPast
    ? t("The same hand: drop mine", "是同一局：丢弃我的")
    : t("The same: drop mine", "是同一条：丢弃我的");
  return {
    question: isPast
      ? t(
          `The sheet already has hand ${entry.hand}. Is yours the same hand?`,
          `成绩单上已有第 ${entry.hand} 局。你录入的是同一局吗？`,
        )
      : t("Yours has not been stored. Is it the same one?", "你录入的还没有保存。是同一条吗？"),
    asked: [...asked, rival],
    answers: [
      decision(same, drop),
      isPast &&
        result &&
        decision(t("Mine is right: ask the referee", "是同一局，但我的才对：请裁判"), dispute),
      decision(add, addMine),
    ],
  };
}

/** A confirmation would now be of totals that the player never saw, so it can only be dropped. */
function askAboutChange({ pad }, entry) {
  const undo = () => resend({ base: pad.report.version });
  return {
    question: t("This was not stored. Check the sheet first.", "这一条没有保存，请先核对成绩单。"),
    asked: [entry],
    answers: [
      decision(t("Drop it", "丢弃这一条"), () => discard([entry])),
      entry.body.steps && decision(t("Undo it anyway", "仍然撤回"), undo),
    ],
  };
}

function askAboutProblem(entry, problem) {
  return {
    question: problem.message,
    asked: [entry],
    answers: [
      decision(t("Drop it", "丢弃这一条"), () => discard([entry])),
      decision(t("Try again", "重试"), () => resend()),
    ],
  };
}

export function askAboutRefusal(state, { key }) {
  // Each reading of the queue makes new objects, and the lists below compare them.
  const entry = state.queue.find((each) => each.key === key);
  const problem = refused.get(key);
  const isStale = problem.code === STALE;
  const mine = isCall(entry) ? [entry] : withoutCalls(state.queue);
  const since = Math.min(state.compared, state.base);
  const theirs = state.pad.entries.filter(({ version }) => version > since);
  const askAboutStale = isPlay(entry) ? askAboutRival : askAboutChange;
  const { question, asked, answers } = isStale
    ? askAboutStale(state, entry, mine)
    : askAboutProblem(entry, problem);
  const title = isStale
    ? t("The sheet changed first", "记录已被抢先改动")
    : t("This entry was not stored", "这条记录没有保存");
  const hasMore = mine.some((each) => !asked.includes(each));
  return [
    h("h2", title),
    h("p.notice.warn", { role: "alert" }, question),
    h(
      "div.sides",
      entryList(t("This phone", "本机录入"), mine, asked),
      isStale && entryList(t("Already on the sheet", "已在成绩单上"), theirs, asked),
    ),
    hasMore && hint(t("The question is about the entries in bold.", "现在处理的是加粗的记录。")),
    answers,
    hasMore && dropAll(mine),
  ];
}
