// The form of a ruling. It previews itself, and stores nothing that the referee has not seen.
import { api, Problem } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { dialog, toast } from "../lib/feedback.js";
import { field } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { isSame } from "../lib/values.js";
import { authorName } from "../lib/words.js";
import { choice } from "../table/fields.js";
import { MATCH } from "../table/match.js";
import { effectView } from "./effect.js";
import { desk, reload } from "./file.js";
import { isOnOffer, kindFields } from "./kinds.js";
import { laterHands } from "./later.js";
import { repeatWarning } from "./repeats.js";
import { RULINGS } from "./words.js";

/** @typedef {Api.Schema<"RulingBody">} Ruling */

const MAX_REASON_LENGTH = 2000;
const TYPING_MILLISECONDS = 200;
const CLOSES = {
  dispute: t("Closes the dispute", "了结申诉"),
  incident: t("Closes the call", "了结呼叫"),
  finding: t("Settles the flag", "了结问题"),
};
// The field without which a kind has nothing to preview.
const AWAITS = { penalty: "points", sanction: "sanction", warning: "seat" };
const INCOMPLETE = t("Fill in the form to see what it would do.", "填完后这里会显示裁定的影响。");
const LOOK_AGAIN = t(
  "The preview has just changed. Check it, then confirm again.",
  "预览刚刚有变化，请核对后再次确认。",
);

/** A ruling can close one matter of each kind. The one that it started from is ticked. */
function closings(given) {
  const near = desk.file.matters.filter((each) => !given.hand || each.hand === given.hand);
  const controls = Object.entries(CLOSES).flatMap(([kind, label]) => {
    const open = near.filter((each) => each.kind === kind);
    if (open.length === 0 || (kind === "finding" && !given.finding && given.hand)) return [];
    const options = [[undefined, t("None", "无")], ...open.map((each) => [each.id, each.words])];
    return [[kind, choice(label, options, given[kind])]];
  });
  const read = () => Object.fromEntries(controls.map(([kind, control]) => [kind, control.read()]));
  return { body: controls.map(([, control]) => control), read };
}

/** `usualReason` gives what the box starts with, until the referee writes their own. */
function reasonField(usualReason) {
  const box = h("textarea", { rows: 2, required: true, maxlength: MAX_REASON_LENGTH });
  let usual = "";
  const suggest = () => {
    const isUntouched = box.value === usual;
    usual = usualReason() ?? "";
    if (isUntouched) box.value = usual;
  };
  suggest();
  const label = t("Reason, shown to the players", "理由（选手可见）");
  return Object.assign(field(label, box), { read: () => box.value, suggest });
}

/** `start` may hold a kind, a hand, a seat, a step, a reason, and the matter or ruling in question. */
export async function rule(start = {}) {
  // A matter has null for what it lacks, and a ruling leaves that out.
  const given = Object.fromEntries(Object.entries(start).filter(([, value]) => value !== null));
  const offered = Object.entries(RULINGS).filter(([kind]) => isOnOffer(kind));
  const kind = choice(
    t("Ruling", "裁定"),
    offered.map(([name, [words]]) => [name, words]),
    given.kind,
  );
  const [fields, closes] = [kindFields(kind, given), closings(given)];
  const givenReason = () => (kind.read() === given.kind ? given.reason : undefined);
  const reason = reasonField(
    () => fields.read().reason ?? givenReason() ?? RULINGS[kind.read()][1],
  );
  const preview = h("section.effect.stack.tight", {
    "aria-label": t("Preview", "预览"),
    "aria-live": "polite",
  });
  const [later, repeats] = [laterHands(), repeatWarning()];
  /** @returns {Omit<Ruling, "reason">} */
  const decision = () => ({
    kind: kind.read(),
    ...fields.read(),
    ...closes.read(),
    ...later.read(),
  });
  let shown, timer, unanswered;
  let asked = 0;

  function say(content) {
    fill(preview, content).setAttribute("aria-busy", "false");
  }

  async function look() {
    const [turn, ruling] = [++asked, decision()];
    const why = reason.read().trim() || "-";
    const effect = await api.post(`${MATCH}/rulings/preview`, { ...ruling, reason: why });
    if (turn !== asked) return;
    shown = [ruling, effect];
    later.list(effect.later_hands);
    repeats.list(effect.repeats);
    say(effectView(effect));
  }

  function update() {
    const { kind: name, edits, ...parts } = decision();
    const isUnfilled = (edit) => edit.events.some(isMissingTiles);
    const isBlank = name in AWAITS && parts[AWAITS[name]] === undefined;
    if (edits?.length === 0 || edits?.some(isUnfilled) || isBlank) {
      return say(hint(INCOMPLETE));
    }
    const turn = asked + 1;
    look().catch((problem) => {
      if (!(problem instanceof Problem)) throw problem;
      if (turn === asked) say(h("p.notice.warn", withAuthor(problem).message));
    });
  }

  function oninput({ target }) {
    if (reason.contains(target) || repeats.element.contains(target)) return;
    reason.suggest();
    shown = null;
    if (!later.element.contains(target)) later.list([]);
    repeats.list([]);
    preview.setAttribute("aria-busy", "true");
    asked += 1;
    clearTimeout(timer);
    timer = setTimeout(update, TYPING_MILLISECONDS);
  }

  // Play may go on under an open form, so what must be unchanged is the effect, not the version.
  async function checked() {
    const seen = shown;
    clearTimeout(timer);
    await reload();
    const version = desk.file.report.version;
    await look().catch((problem) => {
      if (!problem.isTemporary) say(null); // it shows an effect that is no longer to be had
      throw withAuthor(problem);
    });
    if (!seen || !isSame(seen, shown)) throw new Error(LOOK_AGAIN);
    return { ...seen[0], reason: reason.read(), expected_version: version };
  }

  // After no clear answer the very same request goes again, so that it cannot count twice.
  async function submit() {
    /** @type {Ruling} */
    const body = unanswered ?? (await checked());
    unanswered = null;
    await api.post(`${MATCH}/rulings`, body).catch((problem) => {
      if (problem.isTemporary) form.disabled = Boolean((unanswered = body));
      else form.disabled = false;
      throw withAuthor(problem);
    });
  }

  const form = h(
    "fieldset.ruling.stack.tight",
    { oninput },
    fields.body,
    closes.body,
    later.element,
    repeats.element,
    preview,
    reason,
  );
  update();
  const title = t("Make a ruling", "作出裁定");
  const isMade = await dialog({
    title,
    body: form,
    look: "ruling-dialog",
    about: given,
    action: t("Confirm the ruling", "确认裁定"),
    submit,
  });
  clearTimeout(timer);
  if (isMade) toast(t("The ruling is recorded.", "裁定已记录。"));
}

/** A referee who is refused because of another's ruling needs to know whom to talk to. */
function withAuthor(problem) {
  if (!problem.ruling?.by) return problem;
  const author = authorName(problem.ruling.by);
  const message = problem.message + t(` Ruled by: ${author}.`, `裁定人：${author}。`);
  return Object.assign(problem, { message });
}

function isMissingTiles(event) {
  const needsTile =
    ["discard", "chi", "pung", "flip"].includes(event.type) ||
    ["exposed", "added"].includes(event.kind);
  return (needsTile && !event.tile) || event.with?.length < 2;
}
