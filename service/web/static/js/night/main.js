// A club night's page: the console's shell and some of its sections, with the night's own.
import { accessSection } from "../console/access.js";
import { filesSection } from "../console/files.js";
import { matchWords } from "../console/guide.js";
import { penaltiesSection } from "../console/penalties.js";
import { sheetSection } from "../console/sheet.js";
import { runSections } from "../console/shell.js";
import { standingsSection } from "../console/standings.js";
import { isDirector, isOfficial, tournament } from "../console/state.js";
import { day, t } from "../lib/page.js";
import { attendanceSection } from "./attendance.js";
import { setupSection } from "./setup.js";
import { tablesSection } from "./tables.js";

function firstSection() {
  if (tournament.finished) return "standings";
  return isDirector && tournament.rounds[0].tables.length === 0 ? "people" : "rounds";
}

runSections({
  sections: [
    isDirector && { key: "people", name: t("Who is here", "签到"), build: attendanceSection },
    { key: "rounds", name: t("Tables", "牌桌"), build: tablesSection },
    { key: "standings", name: t("Results", "成绩"), build: standingsSection },
    isOfficial && { key: "penalties", name: t("Penalties", "处罚"), build: penaltiesSection },
    isOfficial && { key: "files", name: t("Files", "导出"), build: filesSection },
    isDirector && { key: "access", name: t("Access", "权限"), build: accessSection },
    isDirector && { key: "setup", name: t("Setup", "设置"), build: setupSection },
    isOfficial && { key: "sheet", under: "rounds", build: sheetSection },
  ],
  firstSection,
  formatWords: () => `${day(tournament.setup.date)} · ${matchWords(tournament.setup)}`,
  guide: () => null,
});
