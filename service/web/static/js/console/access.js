// Who may get into this tournament.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { check, field, select, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action, card, hint } from "../lib/parts.js";
import { showLink, showSlips } from "../printing/links.js";
import { overlayCard } from "../programs/overlay_card.js";
import { grantsCard } from "./grants.js";
import { AT, playerChoices, tournament } from "./state.js";

async function givePlayerLinks(onIssued) {
  const choices = [["", t("Everyone", "全部选手")], ...playerChoices(tournament.players)];
  const issued = await dialog({
    title: t("Players' links", "选手链接"),
    body: [
      field(t("For", "发给"), select("player", choices)),
      check(t("Stop their earlier links from working", "同时作废之前的链接"), { name: "revoke" }),
    ],
    action: t("Make the links", "生成链接"),
    submit: (form) => {
      const { player, revoke } = valuesOf(form);
      return api.post(`${AT}/links`, { players: player ? [player] : undefined, revoke: !!revoke });
    },
  });
  if (!issued) return;
  const { links } = issued;
  await onIssued();
  await (links.length === 1
    ? showLink(links[0].name, links[0].token)
    : showSlips(tournament.setup.name, links));
}

export function accessSection() {
  const grants = grantsCard({
    title: t("Links given out", "已发出的链接"),
    meaning: tournament.rounds[0].night
      ? t("These reach this club night only.", "这些链接只能访问本次活动夜。")
      : t(
          "These reach this tournament only. A table's cards are replaced from its round.",
          "这些链接只能访问本赛事。桌卡请在对应的轮次中作废和补打。",
        ),
    roles: ["referee", "recorder", "spectator"],
    listed: ["referee", "recorder", "player", "spectator"],
    scope: { tournament_id: tournament.id },
  });
  const players = card(
    t("Players' links", "选手链接"),
    hint(
      t(
        "One code for the whole day: it shows a player their next table and results, and lets " +
          "them confirm or dispute their own matches.",
        "每人一个二维码，全程有效：可查看下一桌和个人成绩，也可确认成绩或提出申诉。",
      ),
    ),
    action(
      t("Make players' links", "生成选手链接"),
      () => givePlayerLinks(grants.load),
      ".primary",
    ),
  );
  return {
    element: h(
      "div.beside",
      grants.element,
      h("div.stack", players, overlayCard(tournament.id, grants.load)),
    ),
  };
}
