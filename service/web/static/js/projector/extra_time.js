// The countdowns of the tables that have extra time.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { COMMA } from "../lib/words.js";
import { clockFace } from "../tournament/clock.js";
import { tableName } from "../tournament/words.js";

const isPlaying = ({ status }) => status !== "finished" && status !== "void";

function tablesName(tables) {
  const numbers = tables.map(({ table }) => table).join(COMMA);
  return tables.length > 1 ? t(`Tables ${numbers}`, `第 ${numbers} 桌`) : tableName(numbers);
}

/** Tables with the same extra time share one. */
export function extraCountdowns(tables, clock, readAt) {
  const extended = tables.filter((table) => table.extra_minutes > 0 && isPlaying(table));
  const allowances = [...new Set(extended.map((table) => table.extra_minutes))];
  const countdown = (minutes) =>
    h(
      "div.extra",
      tablesName(extended.filter((table) => table.extra_minutes === minutes)),
      clockFace(clock, readAt, minutes),
    );
  return (
    extended.length > 0 && [
      h("span", t("Extra time", "加时")),
      allowances.sort((one, other) => one - other).map(countdown),
    ]
  );
}
