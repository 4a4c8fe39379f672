// The two buttons that are always under the thumb: undo, and calling the referee.
import { h } from "../lib/dom.js";
import { dialog, toast } from "../lib/feedback.js";
import { field } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { notice } from "../lib/parts.js";
import { OPEN_WORDS } from "../lib/words.js";
import { choice, seatOptions } from "../table/fields.js";
import { isPlay } from "./entries.js";
import { kept, sent } from "./kept.js";
import { link } from "./link.js";
import { discard, inView, post } from "./outbox.js";
import { positionOf } from "./position.js";
import { home, stage } from "./stage.js";

// The first is the default, and accuses nobody.
const INCIDENTS = [
  ["other", t("Please come to the table", "请裁判到桌")],
  ["false_win", t("False win", "诈和")],
  ["dead_hand", t("Wrong tile count", "相公（多牌或少牌）")],
  ["late", t("Late arrival", "迟到")],
];
const CALL = t("Call the referee", "呼叫裁判");
const MOVES = ["flip", "discard", "chi", "pung", "kong"];
const MAX_NOTE_LENGTH = 2000;

const PLAYED_ON = t(
  "Others have entered play since. That stays, and may no longer fit.",
  "这之后别人又录入了行牌记录。那些记录会保留，可能因此对不上。",
);

/** The latest move is taken back at once. An earlier one, or a whole hand, is worth a question. */
export async function undo() {
  const before = kept();
  const [{ undoable }, seen] = [positionOf(before), inView()];
  if (undoable.undo_refusal) return toast(undoable.undo_refusal, "bad");
  const isMove = before.mode === "moves" && MOVES.includes(undoable.event.type);
  const isAfterIt = (each) => each.version > undoable.version && isPlay(each) && !each.undoable;
  const isPlayedOn = isPlay(undoable) && before.pad.entries.some(isAfterIt);
  const body = h("div.stack", h("p", undoable.words), isPlayedOn && notice("warn", PLAYED_ON));
  const question = { title: t("Take this back?", "撤回这条记录？"), body, danger: true };
  if ((!isMove || isPlayedOn) && !(await dialog({ ...question, action: t("Undo", "撤回") })))
    return;
  const queued = kept().queue.find((entry) => entry.key === undoable.key);
  // One that has been tried may have arrived, so only the service can take it back.
  if (queued && !queued.tried) discard([queued]);
  else {
    const words = t(`Undo: ${undoable.words}`, `撤回：${undoable.words}`);
    const { steps } = sent().find(({ key }) => key === undoable.key) ?? undoable;
    post({ route: "undo", words, steps, undoes: undoable.key }, seen);
  }
  if (!stage.isHome) home();
}

export async function callReferee() {
  const { names, report } = kept().pad;
  const kind = choice(t("What happened", "什么情况"), INCIDENTS);
  const seat = choice(t("Who", "涉及谁"), [[null, t("Not sure", "不确定")], ...seatOptions(names)]);
  const note = h("textarea", { rows: 2, maxlength: MAX_NOTE_LENGTH, required: report.ended });
  // Once the match is over, the way to a referee is a dispute, which leaves confirmations standing.
  const body = report.ended
    ? field(t("What is wrong with the sheet?", "成绩单哪里有问题？"), note, OPEN_WORDS)
    : [kind, seat, field(t("Note (optional)", "说明（可不填）"), note, OPEN_WORDS)];
  if (!(await dialog({ title: CALL, body, action: t("Call", "呼叫"), danger: true }))) return;
  /** @type {Api.Schema<"Incident">} */
  const event = {
    type: "incident",
    kind: kind.read(),
    seat: seat.read(),
    note: note.value || undefined,
  };
  sendCall(report.ended ? { route: "disputes", reason: note.value } : { event });
}

export function sendCall(call) {
  post({ words: CALL, ...call });
  if (!link.isUp) {
    toast(
      t(
        "No connection: the call has not gone out. Raise a hand.",
        "没有网络，呼叫还未发出，请举手示意裁判。",
      ),
      "bad",
    );
  }
}
