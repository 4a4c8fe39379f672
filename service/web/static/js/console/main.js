// A tournament's console.
import { t } from "../lib/page.js";
import { accessSection } from "./access.js";
import { filesSection } from "./files.js";
import { formatWords, guide } from "./guide.js";
import { penaltiesSection } from "./penalties.js";
import { rosterSection } from "./roster.js";
import { roundsSection } from "./rounds.js";
import { setupSection } from "./setup.js";
import { sheetSection } from "./sheet.js";
import { runSections } from "./shell.js";
import { standingsSection } from "./standings.js";
import { isDirector, isOfficial, tournament } from "./state.js";
import { totalsSection } from "./totals.js";

const SECTIONS = [
  { key: "players", name: t("Players", "选手"), build: rosterSection },
  { key: "rounds", name: t("Rounds", "轮次"), build: roundsSection },
  { key: "standings", name: t("Standings", "排名"), build: standingsSection },
  isOfficial && { key: "penalties", name: t("Penalties", "处罚"), build: penaltiesSection },
  isOfficial && { key: "files", name: t("Files", "导出"), build: filesSection },
  isDirector && { key: "access", name: t("Access", "权限"), build: accessSection },
  isDirector && { key: "setup", name: t("Setup", "设置"), build: setupSection },
  isOfficial && { key: "totals", under: "rounds", build: totalsSection },
  isOfficial && { key: "sheet", under: "rounds", build: sheetSection },
];

function firstSection() {
  if (tournament.finished) return "standings";
  return tournament.players.length < 4 ? "players" : "rounds";
}

runSections({ sections: SECTIONS, firstSection, formatWords, guide });
