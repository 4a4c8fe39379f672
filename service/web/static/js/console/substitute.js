// Seats a substitute at a table, or the first player again.
import { api } from "../lib/api.js";
import { dialog } from "../lib/feedback.js";
import { field, number, select, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { notice } from "../lib/parts.js";
import { substitutionWords } from "../lib/words.js";
import { showLink } from "../printing/links.js";
import { tableName, WINDS } from "../tournament/words.js";
import { change, nameOf, present } from "./state.js";

const CREDITS = [
  ["", t("Whoever played the first hand", "打第一局的人")],
  ["true", t("The substitute", "替补")],
  ["false", t("The player who left", "原选手")],
];

/** Those with no table come first. The others may come back, or help out once they have finished. */
function candidates(round) {
  const tableOf = new Map(
    round.tables.flatMap(({ table, players }) => players.map((id) => [id, table])),
  );
  return present()
    .sort((one, other) => tableOf.has(one.id) - tableOf.has(other.id))
    .map(({ id, label }) => [
      id,
      tableOf.has(id) ? `${label} · ${tableName(tableOf.get(id))}` : label,
    ]);
}

export async function substitute(round, table) {
  const report = await api.get(`/matches/${table.match}/report`);
  const seats = table.players.map((id, seat) => [seat, `${WINDS[seat]} · ${nameOf(id)}`]);
  const players = [["", t("Choose…", "请选择…")], ...candidates(round)];
  const done = await dialog({
    title: t(`A substitute at table ${table.table}`, `第 ${table.table} 桌换人`),
    body: [
      substitutionWords(report).map((words) => notice("good", words)),
      field(t("Seat", "座位"), select("seat", seats)),
      field(
        t("Who takes it", "换上"),
        select("player", players, "", { required: true }),
        t("Somebody new is first added under Players.", "新来的人请先在“选手”页加入名单。"),
      ),
      field(
        t("From hand", "从第几局起"),
        number("hand", null, { required: report.ended }),
        !report.ended && t("Blank for the next.", "留空表示下一局。"),
      ),
      field(t("The result belongs to", "本场成绩归"), select("credited", CREDITS)),
    ],
    action: t("Seat the substitute", "换人"),
    submit: (form) => {
      const { seat, player, hand, credited } = valuesOf(form);
      return change("post", `/rounds/${round.round}/tables/${table.table}/substitutes`, {
        seat: Number(seat),
        player,
        hand: hand ? Number(hand) : undefined,
        credited: credited ? credited === "true" : undefined,
      });
    },
  });
  if (done) await showLink(done.link.name, done.link.token);
}
