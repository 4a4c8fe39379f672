// The words that pages of different kinds share.
import { badge } from "./dom.js";
import { page, t } from "./page.js";

export const COMMA = t(", ", "、");
export const CASUAL = t("Casual game", "友谊局");

export const handName = (number) => t(`Hand ${number}`, `第 ${number} 局`);
export const roleName = (role) => page.names.roles[role];
export const presetName = (preset) => page.names.presets[preset];

const AUTHOR = /^(?:(.*) \()?(director|referee|recorder|player):\w+\)?$/s;

/** An event's `by` without its token's id, which the audit report still gives. */
export function authorName(by) {
  const [, label, role] = by.match(AUTHOR) ?? [];
  return role ? [roleName(role), label].filter(Boolean).join(" · ") : by;
}

/** A preset, and whether any house rule departs from it. */
export const rulesName = ({ rules, house_rules: house }) =>
  presetName(rules) + (Object.keys(house).length ? t(" with house rules", "（含自定规则）") : "");

export const verdictBadge = ({ verdict }) => verdict === "clean"
  ? badge(t("No findings", "未发现问题"), "good")
  : badge(t("Flagged", "有问题"), "bad");
