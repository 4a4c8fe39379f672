// What a round puts on paper.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { check, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { showCards } from "../printing/cards.js";
import { preview } from "../printing/preview.js";
import { blankSheet } from "../printing/sheets.js";
import { seatingSummary } from "../sharing/seating.js";
import { shareButton } from "../sharing/share.js";
import { BYE, byName, roundName, seatName, tableName, WINDS } from "../tournament/words.js";
import { matchWords } from "./guide.js";
import { AT, nameOf, tournament } from "./state.js";

const heading = (round) => `${tournament.setup.name} · ${roundName(round)}`;

export const tableCard = (title, name, dealing, { recorder, seats }) => ({
  title,
  name,
  recorder: dealing === "table" && recorder.token,
  seats,
});

export function printCards(round, cards) {
  const { tables } = tournament.rounds[round.round - 1];
  const printed = (card) => ({
    ...tableCard(heading(round), tableName(card.table), round.dealing, card),
    winds: tables[card.table - 1].seats.map((seat) => WINDS[seat]),
  });
  return showCards(cards.map(printed));
}

/** For one table, or without `table` for all. */
export async function reprintCards(round, table) {
  const issued = await dialog({
    title: t("Print new cards", "重新打印桌卡"),
    body: [
      h(
        "p",
        t(
          "Codes are never stored, so the new cards have new ones.",
          "系统不保存二维码，新桌卡会使用新的二维码。",
        ),
      ),
      check(
        t("Stop the earlier cards from working", "同时作废之前的桌卡"),
        { name: "revoke" },
        t(
          "For a lost card. Phones that used it must scan again.",
          "桌卡丢失时使用。已扫过旧卡的手机须重新扫码。",
        ),
      ),
    ],
    action: t("Make the cards", "生成桌卡"),
    submit: (form) =>
      api.post(`${AT}/rounds/${round.round}/cards`, { table, revoke: "revoke" in valuesOf(form) }),
  });
  if (issued) await printCards(round, issued.cards);
}

export async function printSheets(round) {
  const { setup, tables } = await api.get(`${AT}/rounds/${round.round}/sheets`);
  const sheet = ({ table, columns }) =>
    blankSheet({
      title: heading(round),
      name: tableName(table),
      rules: matchWords(setup),
      columns,
      hands: setup.hands,
    });
  preview(t("Blank score sheets", "空白记分表"), tables.map(sheet));
}

/** The button looks its round up when pressed, since it may outlast a reading. */
export const shareSeating = (round, look = "") =>
  shareButton(
    () => seatingSummary(tournament.setup.name, tournament.rounds[round.round - 1], nameOf),
    t("Share the seating", "分享座位表"),
    look,
  );

export function printSeating(round) {
  const seated = round.tables.flatMap((table) =>
    table.players.map((id, at) => ({ name: nameOf(id), where: seatName(table, at) })),
  );
  const resting = round.byes.map((id) => ({ name: nameOf(id), where: BYE }));
  const line = ({ name, where }) => h("li", h("span", name), h("b", where));
  preview(
    t("Seating list", "座位表"),
    h(
      "article.paper",
      h("h2", heading(round)),
      h("ul.plain.seating-list", [...seated, ...resting].sort(byName).map(line)),
    ),
  );
}
