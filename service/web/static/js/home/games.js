// Games outside any tournament: starting one, and its cards.
import { rulesForm } from "../console/rules_form.js";
import { baseField, dealingFields } from "../console/setup_form.js";
import { api } from "../lib/api.js";
import { $$, h, icon } from "../lib/dom.js";
import { dialog, showProblem } from "../lib/feedback.js";
import { field, number, numberOrNull, text, valuesOf } from "../lib/forms.js";
import { page, t, when } from "../lib/page.js";
import { action, card, hint } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { CASUAL, COMMA } from "../lib/words.js";
import { showCards } from "../printing/cards.js";
import { WINDS } from "../tournament/words.js";
import { countingFields, MEMBER_LIST } from "./counting.js";

const SEARCHED = 200;
const LISTED = 6;

const isPractice = ({ player_ids: ids }) => ids?.some((id) => id.startsWith("bot:"));

const cardsFor = ({ title, players, dealing }, recorder, seats) =>
  showCards([
    {
      title: title ?? when(Date.now()),
      name: CASUAL,
      recorder: dealing === "table" && recorder,
      seats: players.map((name, seat) => ({ name, token: seats[seat] })),
    },
  ]);

async function start(onStarted) {
  const rules = rulesForm(page.presets[0].rules);
  const counting = countingFields();
  const started = await dialog({
    title: CASUAL,
    body: [
      h(
        "div.pair",
        WINDS.map((wind) =>
          field(wind, text("player", null, { required: true, list: MEMBER_LIST })),
        ),
      ),
      counting.element,
      h(
        "div.pair",
        dealingFields("table"),
        field(t("Hands", "局数"), number("hands", 8, { required: true, max: 200 })),
        baseField(1),
      ),
      rules.element,
    ],
    action: t("Start", "开局"),
    submit: async (form) => {
      const { dealing, time_limit: limit, hands, base } = valuesOf(form);
      /** @type {Api.Schema<"NewMatchBody">} */
      const match = {
        players: $$("[name=player]", form).map((input) => input.value.trim()),
        dealing,
        time_limit: numberOrNull(limit) ?? undefined,
        hands: Number(hands),
        base: Number(base),
        rules: rules.read(),
      };
      const created = await api
        .post("/matches", { ...match, ...counting.read(match.players) })
        .catch(counting.ask);
      return { ...match, ...created };
    },
  });
  if (!started) return;
  await Promise.all([cardsFor(started, started.recorder_token, started.seat_tokens), onStarted()]);
}

async function newCards(match) {
  /** @param {Api.Schema<"NewTokenBody">} grant */
  const issue = async (grant) =>
    (await api.post("/tokens", { match_id: match.id, ...grant })).token;
  const [recorder, ...seats] = await Promise.all([
    match.dealing === "table" && issue({ role: "recorder" }),
    ...match.players.map((label, seat) => issue({ role: "player", label, seat })),
  ]);
  await cardsFor(match, recorder, seats);
}

export function gamesCard() {
  const list = h("ul.plain.listing.bare");
  const line = (match) =>
    h(
      "li",
      h(
        "span.grow",
        h("a", { href: `/matches/${match.id}` }, match.players.join(COMMA)),
        h(
          "span.under.muted",
          when(match.created),
          match.player_ids && t(" · counted", " · 计入成绩"),
          match.ended && t(" · finished", " · 已结束"),
        ),
      ),
      !match.ended && action(t("QR cards", "二维码"), () => newCards(match), ".small"),
    );

  async function load() {
    const { matches } = await api.get("/matches", { limit: SEARCHED });
    const casual = matches.filter(
      (match) => !match.tournament_id && !match.submission_id && !isPractice(match),
    );
    refill(list, casual.slice(0, LISTED).map(line));
  }

  load().catch(showProblem);
  return card(
    t("Casual games", "友谊局"),
    hint(
      t(
        "Four players and no tournament. Keep the score of real tiles, or let Caishen deal.",
        "四个人随时开一桌：可以给实体牌桌记分，也可以由系统发牌。",
      ),
    ),
    h(
      "div.row",
      action([icon("plus"), t("Start a game", "开一桌")], () => start(load)),
      h("a.button.quiet", { href: "/matches" }, t("All matches", "全部对局")),
    ),
    list,
  );
}
