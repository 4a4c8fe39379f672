// A match's open matters, hand by hand, each over its hand's explanation.
import { api } from "../lib/api.js";
import { fill, h, icon } from "../lib/dom.js";
import { diagnosis, explanation } from "../lib/explanation.js";
import { showProblem } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { differ, isSame } from "../lib/values.js";
import { authorName, COMPUTED, handName, LIKELY_SLIP, WRITTEN } from "../lib/words.js";
import { handPhotos } from "../photos/gallery.js";
import { figureRow, figureTable, outcomeName } from "../table/figures.js";
import { MATCH, replayAt } from "../table/match.js";
import { desk, namesIn } from "./file.js";
import { rule } from "./ruling.js";
import { ago, matterBadge, RULINGS } from "./words.js";

export function disputePhoto(step) {
  const address = api.url(`${MATCH}/disputes/${step}/photo`);
  const image = h("img", { src: address, alt: t("The dispute's photo", "申诉照片") });
  return h("a.photo", { href: address, target: "_blank" }, image);
}

function actions(matter, siblings, isAnswered) {
  const { hand, step, index, seat, points, evidence, offence } = matter;
  const given = { hand, step, index, seat, points, evidence, offence, [matter.kind]: matter.id };
  // A call and a flag about one offence are answered together, so that it is not punished twice.
  const twin = siblings.find(
    (each) => each.kind !== matter.kind && each.offence === offence && each.seat === seat,
  );
  const asked = (kind) =>
    kind === "sanction" && offence && twin ? { ...given, [twin.kind]: twin.id } : given;
  const words = (kind) =>
    kind === "sanction" && offence
      ? [t("Sanction: ", "处罚："), matter.offence_name]
      : RULINGS[kind][0];
  const button = (kind, at) =>
    h(
      "button",
      {
        type: "button",
        class: at === 0 && "primary",
        onclick: () => rule({ ...asked(kind), kind }),
      },
      words(kind),
    );
  const other = h(
    "button",
    { type: "button", onclick: () => rule(given) },
    t("Other ruling…", "其他裁定…"),
  );
  return !isAnswered && h("div.row.actions", matter.usual.map(button), other);
}

const findingOf = ({ id }) => desk.file.report.findings.find((each) => each.id === id);

function matterView(matter, siblings) {
  // The same buttons on a dispute settle the flag as well, and close the dispute too.
  const isAnswered =
    matter.kind === "finding" &&
    matter.usual[0] === "adopt_computed" &&
    siblings.some((each) => each.kind === "dispute" && isSame(each.usual, matter.usual));
  const detail =
    matter.kind === "dispute" ? matter.detail && authorName(matter.detail) : matter.detail;
  const where = matter.evidence ? { hand: matter.hand } : matter;
  return h(
    "article.matter.stack.tight",
    h(
      "div.row",
      matterBadge(matter),
      h("span.muted.small.grow", ago(matter.at)),
      h(
        "a.small",
        { href: replayAt(where) },
        icon("play"),
        t("Replay at this step", "回放到这一步"),
      ),
    ),
    h("p", { class: matter.kind !== "finding" && "said" }, matter.words),
    detail && !matter.words.includes(detail) && h("p.muted.small", detail),
    matter.kind === "finding" && diagnosis(findingOf(matter)?.why),
    matter.has_photo && disputePhoto(matter.id),
    actions(matter, siblings, isAnswered),
  );
}

/** The two figures go above the matters, and the whole working below them. */
function explained(hand) {
  const [above, below] = [h("div.compared.stack.tight"), h("div.scoring")];
  const players = namesIn(hand);
  const stepHref = (step) => replayAt({ hand, step, index: 0 });
  const show = (answer) => {
    const { claimed, payments } = answer.result;
    const whole = explanation(answer, { players, stepHref });
    if (!differ(claimed, payments)) return fill(below, whole);
    const rows = [figureRow(WRITTEN, claimed), figureRow(COMPUTED, payments)];
    const slip = answer.slip && h("p.notice.warn", h("b", LIKELY_SLIP), answer.slip.text);
    fill(above, figureTable(players, rows), slip);
    fill(below, h("details", h("summary", t("How it is scored", "算分明细")), whole));
  };
  api.get(`${MATCH}/hands/${hand}/explanation`).then(show, showProblem);
  return [above, below];
}

// By hand: a card is kept while nothing in it changes, since play goes on as the referee reads.
const cards = new Map();

function card(hand) {
  const matters = desk.file.matters.filter((each) => (each.hand ?? 0) === hand);
  const result = desk.file.report.hands[hand - 1];
  const basis = [matters, result, namesIn(hand)];
  if (!isSame(cards.get(hand)?.basis, basis)) {
    const hasScore = result && (result.outcome !== "unfinished" || result.claimed);
    const [above, below] = hasScore ? explained(hand) : [];
    const outcome = hasScore && h("span.muted.small", " ", outcomeName(result));
    const element = h(
      "section.card.stack",
      h("h2", hand ? handName(hand) : t("The whole match", "全场"), outcome),
      above,
      hand > 0 && handPhotos(hand, "matter"),
      matters.map((each) => matterView(each, matters)),
      below,
    );
    cards.set(hand, { basis, element });
  }
  return cards.get(hand).element;
}

/** The hand that the referee came for is first. */
export function matterCards() {
  const hands = new Set(desk.file.matters.map((each) => each.hand ?? 0));
  const asked = Number(new URLSearchParams(location.search).get("hand") ?? NaN);
  const inOrder = [...hands].sort((a, b) => Number(b === asked) - Number(a === asked) || a - b);
  const more = desk.file.more_matters;
  const rest = t(
    `${more} more will be listed as these are ruled on.`,
    `另有 ${more} 项，处理完以上事项后会陆续列出。`,
  );
  if (hands.size) return [...inOrder.map(card), more > 0 && h("p.notice", rest)];
  return h(
    "div.card.empty.stack",
    h("h2", t("Nothing is open in this match", "本场没有待处理的事项")),
    h("div", h("a.button.primary", { href: "/desk" }, t("Back to the desk", "返回裁判台"))),
  );
}
