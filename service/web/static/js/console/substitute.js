// Seats a substitute at a table, or the first player again.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { check, field, number, select, text, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { notice } from "../lib/parts.js";
import { EMPTY_SEAT, emptySeatWords, substitutionWords } from "../lib/words.js";
import { showLink } from "../printing/links.js";
import { NAME, whereName, WINDS } from "../tournament/words.js";
import { enterOne } from "./identities.js";
import { change, isDirector, nameOf, present } from "./state.js";

const NEWCOMER = "new";
const CREDITS = [
  ["", t("Whoever played the first hand", "打第一局的人")],
  ["true", t("The substitute", "替补")],
  ["false", t("The player who left", "原选手")],
];

/** Those with no table come first. The others may come back, or help out once they have finished. */
function candidates(round) {
  const tableOf = new Map(
    round.tables
      .filter(({ status }) => !round.night || status === "missing" || status === "playing")
      .flatMap((table) => table.players.map((id) => [id, table])),
  );
  return present()
    .sort((one, other) => Number(tableOf.has(one.id)) - Number(tableOf.has(other.id)))
    .map(({ id, label }) => [
      id,
      tableOf.has(id) ? `${label} · ${whereName(tableOf.get(id))}` : label,
    ]);
}

export async function substitute(round, table) {
  const report = await api.get(`/matches/${table.match}/report`);
  const seats = table.seats.map((seat, at) => {
    const id = table.players[at];
    return [at, `${WINDS[seat]} · ${id ? nameOf(id) : EMPTY_SEAT}`];
  });
  const players = [["", t("Choose…", "请选择…")], ...candidates(round)];
  if (isDirector && !round.night) players.push([NEWCOMER, t("Somebody new…", "名单以外的人…")]);
  const name = text("name");
  const newcomer = h("div", { hidden: true }, field(NAME, name));
  const onchange = ({ target }) => {
    name.required = target.value === NEWCOMER;
    newcomer.hidden = !name.required;
  };
  const done = await dialog({
    title: t(`A substitute at ${whereName(table).toLowerCase()}`, `${whereName(table)}换人`),
    body: [
      emptySeatWords(report).map((words) => notice("warn", words)),
      substitutionWords(report).map((words) => notice("good", words)),
      field(t("Seat", "座位"), select("seat", seats, table.empty_seats[0])),
      field(
        t("Who takes it", "换上"),
        select("player", players, "", { required: true, onchange }),
        !isDirector &&
          t("The director first enters somebody new.", "名单以外的人须先由赛事主管加入名单。"),
      ),
      newcomer,
      field(
        t("From hand", "从第几局起"),
        number("hand", null, { required: report.ended }),
        !report.ended && t("Blank for the next.", "留空表示下一局。"),
      ),
      field(t("The result belongs to", "本场成绩归"), select("credited", CREDITS)),
      !round.night &&
        check(
          t("Seat them in later rounds too", "之后的轮次也为其排座"),
          { name: "stays" },
          t(
            "For a late arrival. Otherwise somebody entered since the draw only stands in.",
            "适用于迟到的选手。不勾选时，排座后才加入的人只作临时替补。",
          ),
        ),
    ],
    action: t("Seat the substitute", "换人"),
    submit: async (form) => {
      const { seat, player, hand, credited, stays } = valuesOf(form);
      const entry = { name: name.value.trim(), stand_in: !stays };
      const id = player === NEWCOMER ? (await enterOne(entry))?.id : player;
      if (!id) return false;
      return change("post", `/rounds/${round.round}/tables/${table.table}/substitutes`, {
        seat: Number(seat),
        player: id,
        stays: !!stays,
        hand: hand ? Number(hand) : undefined,
        credited: credited ? credited === "true" : undefined,
      });
    },
  });
  if (done) await showLink(done.link.name, done.link.token);
}
