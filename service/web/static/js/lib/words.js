// The words that pages of different kinds share.
import { badge } from "./dom.js";
import { page, t } from "./page.js";

export const COMMA = t(", ", "、");
export const WARNINGS = {
  warning: t("Warning", "警告"),
  serious: t("Serious warning", "严重警告"),
};
export const REFUSED_WINS = ["false_win", "baotou_required"];
export const DISQUALIFIED = t("Disqualified", "取消资格");
export const FURTHER_OFFENCE = t("This is a further offence", "这是另一次犯规");
export const DEAD_HAND = t("Dead hand", "停和");
export const CASUAL = t("Casual game", "友谊局");
export const COMPUTED = t("Computed", "系统算分");
export const WRITTEN = t("Table wrote", "牌桌记分");
export const LIKELY_SLIP = t("Likely slip: ", "可能的错因：");
export const EMPTY_SEAT = t("Empty seat", "空位");
export const INVALID_WIN = t("win not valid", "胡牌无效");
/** A result that the rules or a ruling refuse leaves its hand unfinished. */
export const isInvalidWin = ({ outcome, evidence }) =>
  outcome === "unfinished" && evidence === "result";
export const EXHAUSTED = t("Exhausted hand", "流局");

export const counted = (count, noun, zh) =>
  t(`${count} ${noun}${count === 1 ? "" : "s"}`, `${count} ${zh}`);
export const handName = (number) => t(`Hand ${number}`, `第 ${number} 局`);
export const stepName = (step) => t(`step ${step}`, `第 ${step} 步`);
export const roleName = (role) => page.names.roles[role];
export const presetName = (preset) => page.names.presets[preset];

const AUTHOR = /^(?:(.*) \()?(director|referee|recorder|player|service)(?::[\w-]+)?\)?$/s;

/** An event's `by` without its token's id. A name that a file gave stays as it is. */
export function authorName(by) {
  const [, label, role] = by.match(AUTHOR) ?? [];
  if (!role) return by;
  const name = role === "service" ? t("Caishen", "系统") : roleName(role);
  return [name, label].filter(Boolean).join(" · ");
}

/** A preset, and whether any house rule departs from it. */
export const rulesName = ({ rules, house_rules: house }) =>
  presetName(rules) + (Object.keys(house).length ? t(" with house rules", "（含自定规则）") : "");

export const verdictBadge = ({ verdict }) =>
  verdict === "clean"
    ? badge(t("No findings", "未发现问题"), "good")
    : badge(t("Flagged", "有问题"), "bad");

export const provisionalBadge = () => badge(t("Provisional", "暂定"), "warn");

/** Whether the seat of one of the report's players is empty in a hand, by default to the end. */
export const isAbsent = ({ empty_seats: seats }, player, hand = Number.MAX_VALUE) =>
  seats.some(
    (each) => each.seat === player && each.hand <= hand && hand < (each.until ?? Infinity),
  );

export const emptySeatWords = ({ empty_seats: seats, players }) =>
  seats.map(({ seat, hand, until }) => {
    const name = players[seat];
    if (!name) return t("A table of three.", "三人桌。");
    return until
      ? t(
          `${name}'s seat was empty from hand ${hand} until hand ${until}.`,
          `${name}的座位从第 ${hand} 局起空出，第 ${until} 局起有人补上。`,
        )
      : t(`${name}'s seat is empty from hand ${hand}.`, `${name}的座位从第 ${hand} 局起空出。`);
  });

/** Leaves out a substitution that a later one put right. */
export function substitutionWords({ substitutions, players }) {
  const stands = ({ step, seat, hand }) =>
    !substitutions.some((other) => other.step > step && other.seat === seat && other.hand <= hand);
  return substitutions.filter(stands).map(({ name, seat, hand }) => {
    const credit =
      name === players[seat] ? "" : t(`, for ${players[seat]}`, `，成绩计入${players[seat]}名下`);
    return t(
      `${name} plays from hand ${hand}${credit}.`,
      `${name}从第 ${hand} 局起上场${credit}。`,
    );
  });
}

/** Whether the latest hand was closed by a result that is a false win, and by nothing else. */
export function endedOnFalseWin({ hands, findings, ended }) {
  const latest = hands[hands.length - 1];
  if (ended || !latest || !isInvalidWin(latest) || latest.claimed || latest.voided) return false;
  return findings.some((each) => each.hand === latest.hand && REFUSED_WINS.includes(each.code));
}

export const OPEN_WORDS = t(
  "This goes on the record. Whoever can see the match can read it, and anyone once it is published.",
  "这段文字会写入记录，能查看本场的人都看得到；公开后所有人可见。",
);
