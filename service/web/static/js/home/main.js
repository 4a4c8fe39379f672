// The director's part of the first page.
import { grantsCard } from "../console/grants.js";
import { $, fill, h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { roomNotice } from "../printing/address.js";
import { gamesCard } from "./games.js";
import { practiceCard } from "./practice.js";
import { uploadsCard } from "./uploads.js";

const officials = grantsCard({
  title: t("Officials", "工作人员"),
  meaning: t(
    "A link made here reaches every tournament and match.",
    "在这里生成的链接可以访问所有赛事和对局。",
  ),
  roles: ["referee", "director"],
  listed: ["referee", "director"],
  scope: {},
});
const outsideTournaments = h("div.grid.halves", gamesCard(), uploadsCard());
fill($("#desk"), roomNotice(), outsideTournaments, practiceCard(), officials.element);
