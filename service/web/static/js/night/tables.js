// The night's tables: those that could start, those in play with their totals, and those finished.
import { moveByKeys } from "../console/cells.js";
import { isSettled } from "../console/guide.js";
import { shareSeating, tableCard } from "../console/round_prints.js";
import { AT, isDirector, isOfficial, refresh, tournament } from "../console/state.js";
import { substitute } from "../console/substitute.js";
import { totalsRow } from "../console/totals_row.js";
import { api } from "../lib/api.js";
import { $, $$, h, points } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { page, t } from "../lib/page.js";
import { action, card, hint } from "../lib/parts.js";
import { redraw, redrawIfUnlike } from "../lib/redraw.js";
import { showCards } from "../printing/cards.js";
import { showLink } from "../printing/links.js";
import { gameName, roomTableName, statusBadge } from "../tournament/words.js";
import { closeButton, closedNotice } from "./closing.js";
import { chooseTable, isUnplayed, nextTables, sitter } from "./next_tables.js";
import { isOpen, night, NIGHT, readNight, shown } from "./state.js";

// A night is stored as one round.
const onlyRound = () => tournament.rounds[0];
const gameOf = (match) => night.games.find((game) => game.match === match);
const link = (words, href) => h("a.button.small.quiet", { href }, words);

async function showCode(game, forEveryone) {
  const { cards } = await api.post(`${AT}/rounds/${onlyRound().round}/cards`, {
    table: game.number,
  });
  const [name, { dealing, name: title }] = [gameName(game.number, game.table), night.setup];
  if (!forEveryone && dealing === "table") return showLink(name, cards[0].recorder.token);
  return showCards([tableCard(title, name, dealing, cards[0])]);
}

const takeBack = (game) =>
  dialog({
    title: t(`Take back table ${game.table}`, `撤销 ${game.table} 号桌`),
    body: h(
      "p",
      t(
        "Its players are free again, and keep their places in the queue.",
        "本桌的人将回到空闲状态，等候顺序不变。",
      ),
    ),
    action: t("Take back", "撤销"),
    submit: () => shown(api.delete(`${NIGHT}/tables/${game.match}`)),
  });

/** For a table that recorded its hands and got up without ending the game on its phone. */
const finish = (game) =>
  dialog({
    title: t(`End the game at table ${game.table}`, `结束 ${game.table} 号桌的对局`),
    body: h(
      "p",
      t(
        `It counts as recorded, with ${game.hands} of ${night.setup.hands} hands, and its players are free.`,
        `按已记录的 ${game.hands} 局（共 ${night.setup.hands} 局）计分，本桌的人回到空闲状态。`,
      ),
    ),
    action: t("End the game", "结束对局"),
    submit: () =>
      shown(api.post(`/matches/${game.match}/paper`, { after: game.hands, ends: true })),
  });

/** The buttons look their game up when pressed, since they outlast a reading of the night. */
function tools(game) {
  const button = (words, work, look = ".small.quiet") =>
    action(words, () => gameOf(game.match) && work(gameOf(game.match)), look, {
      "aria-label": `${words} · ${roomTableName(game.table)}`,
    });
  if (game.ended) return null;
  return [
    isDirector && button(t("QR code", "扫码记分"), (own) => showCode(own, false), ".small"),
    isDirector && button(t("Table card", "桌卡"), (own) => showCode(own, true)),
    isDirector && isUnplayed(game)
      ? [button(t("Change", "调整"), chooseTable), button(t("Take back", "撤销"), takeBack)]
      : button(t("Substitute", "换人"), (own) =>
          substitute(onlyRound(), onlyRound().tables[own.number - 1]),
        ),
    game.hands > 0 &&
      night.setup.dealing === "table" &&
      button(t("End the game", "结束对局"), finish),
    link(t("Recorder", "记分器"), `/matches/${game.match}/record`),
    link(t("Desk", "裁判台"), `/desk/${game.match}`),
  ];
}

/** For a reader who is not an official. A table's own links reach no other unpublished game. */
function mayOpen({ match, players, ended, totals }) {
  const { scope, player_ids: own } = page.caller;
  if (scope.match_id === match || players.some((id) => own.includes(id))) return true;
  return ended && totals !== null && (!scope.match_id || night.setup.published);
}

const gameCard = (game) =>
  h(
    "section.card.table",
    { class: game.status, "aria-label": gameName(game.number, game.table) },
    h(
      "div.row.spread",
      h("h3", gameName(game.number, game.table)),
      game.status !== "missing" && statusBadge(game.status),
    ),
    game.players.map((id, at) =>
      sitter(id, at, game.totals && game.status !== "missing" && points(game.totals[at])),
    ),
    (isOfficial || mayOpen(game)) &&
      h(
        "div.row.links",
        link(
          game.ended ? t("Replay", "回放") : t("Open the match", "进入对局"),
          `/matches/${game.match}`,
        ),
        isOfficial && [
          link(t("Hands", "逐局"), `#sheet/${onlyRound().round}/${game.number}`),
          link(t("Desk", "裁判台"), `/desk/${game.match}`),
        ],
      ),
  );

const cardsOf = (title, games) =>
  games.length > 0 && h("section.stack", h("h2", title), h("div.tables", games.map(gameCard)));

export function tablesSection() {
  const [top, next, finished, end] = [h("div"), h("div"), h("div"), h("div.row.end")];
  const grid = h("div.cells");
  const IN_PLAY = t("In play", "进行中");
  const playing = card(
    IN_PLAY,
    hint(
      t(
        "A phone records by the QR code, or type the totals here. Enter saves totals that sum to 0.",
        "可让一部手机扫码记分，也可在此录入总分；合计为 0 时，按回车即保存。",
      ),
    ),
    grid,
  );
  playing.hidden = true;
  moveByKeys(grid, () => $("button.primary", next));
  const rows = new Map();
  let [turn, reading] = [0, Promise.resolve()];

  async function reload() {
    await refresh();
    await reading;
  }

  /** A table that has just finished stays until its room is taken again, so a slip can be undone. */
  function drawRows(sheets) {
    const isLatest = (game) =>
      !night.games.some((g) => g.table === game.table && g.number > game.number);
    const stays = (game) =>
      rows.has(game.match) && ((isOpen() && isLatest(game)) || rows.get(game.match).isUnsaved());
    const wanted = night.games.filter((game) => !game.ended || stays(game));
    for (const [match, row] of rows) {
      if (wanted.some((game) => game.match === match)) continue;
      row.frame.remove();
      rows.delete(match);
    }
    for (const game of wanted) {
      const sheet = sheets[game.number - 1];
      if (!sheet) continue; // it started between the two readings
      if (!rows.has(game.match)) {
        const [row, buttons] = [
          totalsRow(onlyRound().round, sheet, reload, roomTableName(game.table)),
          h("div.row.tools"),
        ];
        const frame = h("div.game", { "data-table": game.table }, row.element, buttons);
        grid.insertBefore(
          frame,
          $$(".game", grid).find((each) => Number(each.dataset.table) > game.table) ?? null,
        );
        rows.set(game.match, { ...row, frame, buttons });
      }
      rows.get(game.match).update(sheet, game.status);
      redrawIfUnlike(rows.get(game.match).buttons, tools(game));
    }
    playing.hidden = rows.size === 0;
  }

  async function read() {
    const own = (turn += 1);
    const [sheets] = await Promise.all([
      isOfficial && api.get(`${AT}/rounds/${onlyRound().round}/sheets`),
      readNight(),
    ]);
    if (own !== turn) return;
    if (sheets) drawRows(sheets.tables);
    const others = night.games.filter(({ match }) => !rows.has(match));
    const isIdle = night.games.length === 0 && night.waiting.length === 0;
    redrawIfUnlike(
      top,
      isOpen()
        ? isIdle && h("p.empty", t("Nobody has been ticked yet.", "还没有人签到。"))
        : closedNotice(),
    );
    const queue = [
      night.proposed,
      night.waiting,
      night.people.length,
      night.games.every(isSettled),
    ];
    redraw(next, [JSON.stringify(queue)], () => nextTables(isDirector));
    redrawIfUnlike(
      finished,
      h(
        "div.stack",
        cardsOf(
          IN_PLAY,
          others.filter((game) => !game.ended),
        ),
        cardsOf(t("Finished", "已打完"), others.filter((game) => game.ended).reverse()),
      ),
    );
    redrawIfUnlike(end, [
      night.games.some((game) => !game.ended) && shareSeating(onlyRound()),
      isDirector && isOpen() && closeButton(),
    ]);
  }

  return {
    element: h("div.stack", top, next, playing, finished, end),
    update: () => (reading = read()),
  };
}
