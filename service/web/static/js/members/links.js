// Members' lasting links: one on the screen, or many on paper.
import { api } from "../lib/api.js";
import { $, h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { check, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action, hint, notice } from "../lib/parts.js";
import { showLink, showSlips } from "../printing/links.js";

const MEANING = t(
  "A member's link lasts until you revoke it. It shows their next table, results and replays, " +
    "and lets them confirm or dispute their own matches.",
  "会员链接长期有效，直到你撤销为止。会员可用它查看下一桌、历次成绩和回放，也可确认成绩或提出申诉。",
);

/** @type {(members: {id: string}[], revoke: boolean) => Promise<any>} */
const makeLinks = (members, revoke) =>
  api.post("/members/links", { players: members.map(({ id }) => id), revoke });

export async function giveLink(member) {
  const { id, name, links } = member;
  let outcome;
  const revokeAll = async () => {
    await api.delete(`/members/${id}/links`);
    outcome = notice("good", t(`${name}'s links are revoked.`, `${name}的会员链接已全部撤销。`));
    $("dialog[open]").close();
  };
  const revoking = action(t("Only revoke them", "只撤销，不生成新链接"), revokeAll, ".small");
  const made = await dialog({
    title: t(`${name}'s link`, `${name}的会员链接`),
    body: [
      hint(MEANING),
      links > 0 && [
        h("p", t(`Links in use: ${links}.`, `现有 ${links} 个有效链接。`)),
        check(t("Stop the earlier links from working", "同时作废之前的链接"), { name: "revoke" }),
        h("div", revoking),
      ],
    ],
    action: t("Make a link", "生成链接"),
    submit: (form) => makeLinks([member], !!valuesOf(form).revoke),
  });
  if (made) await showLink(name, made.links[0].token);
  return outcome;
}

/** For the members that the search `q` finds. */
export async function printLinks(q) {
  const { members } = await api.get("/members", { q });
  const without = members.filter(({ links }) => !links);
  const made = await dialog({
    title: t("Print members' links", "打印会员链接"),
    body: [
      hint(MEANING),
      h("p", t(`Members listed: ${members.length}.`, `当前列表中有 ${members.length} 名会员。`)),
      check(
        t(`Only the ${without.length} who have no link`, `只给还没有链接的 ${without.length} 人`),
        {
          name: "without",
          checked: true,
        },
      ),
    ],
    action: t("Make the links", "生成链接"),
    submit: (form) => {
      const wanted = valuesOf(form).without ? without : members;
      if (wanted.length === 0)
        throw new Error(t("Nobody needs a link.", "没有需要生成链接的会员。"));
      return makeLinks(wanted, false);
    },
  });
  if (made) await showSlips(t("Member's link", "会员链接"), made.links);
}
