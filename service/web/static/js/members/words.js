// How a member is told from their namesakes.
import { day, t } from "../lib/page.js";

export const NUMBER = t("Member number", "会员号");

const played = ({ matches, last_played: last }) =>
  matches
    ? t(`matches: ${matches}, last on ${day(last)}`, `${matches} 场，最近 ${day(last)}`)
    : t("has not played", "尚无对局");

export const about = (member) =>
  [member.number && `#${member.number}`, member.team, played(member)].filter(Boolean).join(" · ");
