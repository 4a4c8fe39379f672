// The fields of a sanction. The service supplies the clause, the record and the steps on offer.
import { api } from "../lib/api.js";
import { badge, fill, h } from "../lib/dom.js";
import { showProblem } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { handName } from "../lib/words.js";
import { choice } from "../table/fields.js";
import { byPlayer, outcomeName } from "../table/figures.js";
import { isInPlay, MATCH } from "../table/match.js";
import { gameNumber } from "../tournament/words.js";
import { depending } from "./depending.js";
import { desk, namesIn, seated } from "./file.js";

const CHOOSE = [undefined, t("Choose…", "请选择…")];

/** With the hand to come, which a table that enters only results is playing now. */
export function offenceHand(given) {
  const { report, usual_hand: usual } = desk.file;
  const playing = t("in play", "进行中");
  const options = report.hands.map((each) => [
    each.hand,
    `${handName(each.hand)} · ${isInPlay(report, each.hand) ? playing : outcomeName(each)}`,
  ]);
  if (usual > options.length)
    options.push([usual, `${handName(usual)} · ${t("not entered yet", "尚未录入")}`]);
  return choice(t("Hand", "哪一局"), options, given.hand ?? usual);
}

/** Nobody is chosen unless the call or the flag names them. */
export function offenderChoice(given) {
  const hand = given.hand ?? desk.file.usual_hand;
  const names = byPlayer(namesIn(hand), seated(hand));
  const options = names.map((name, player) => [player, name]).filter(([, name]) => name);
  return choice(t("Player", "选手"), [CHOOSE, ...options], seated(hand)[given.seat]);
}

function record({ name, earlier }) {
  if (earlier.length === 0)
    return hint(t(`${name} has no earlier sanction.`, `${name}此前没有受过处罚。`));
  const line = ({ round, game, lapsed, sanction }) => {
    const inRound = round && t(`Round ${round}`, `第 ${round} 轮`);
    const when = game ? gameNumber(game) : (inRound ?? handName(sanction.hand));
    const words = [when, sanction.offence_name ?? sanction.reason, sanction.words].join(" · ");
    return h("p.small", words, " ", lapsed && badge(t("Warning lapsed", "警告已失效")));
  };
  const title = t(`Earlier sanctions of ${name}`, `${name}此前的处罚`);
  return h("div.notice.earlier", h("b", title), earlier.map(line));
}

function steps({ offence, name, clause, text, options, proposed, ground }) {
  const mark = t(" (proposed)", "（建议）");
  const listed = options.map((each, at) => [
    each.sanction,
    at === proposed ? each.words + mark : each.words,
  ]);
  const step = choice(t("Sanction", "处罚"), listed, options[proposed].sanction);
  const number = h("b", t(`Clause ${clause}. `, `第 ${clause} 条　`));
  return {
    body: [h("p.small.clause", number, text), ground && h("p.notice.warn.small", ground), step],
    read: () => ({ offence, sanction: step.read(), reason: name }),
  };
}

export function sanctionFields(given) {
  const [player, hand] = [offenderChoice(given), offenceHand(given)];
  const slot = h("div.stack.tight");
  let [chosen, asked] = [given.offence, 0];
  let fields;

  function show(menu) {
    const options = menu.offences.map((each) => [each, each.name]);
    const start = menu.offences.find((each) => each.offence === chosen);
    const offence = choice(t("Offence", "犯规行为"), [CHOOSE, ...options], start);
    fields = depending([offence], (picked) => {
      chosen = picked?.offence;
      return picked ? steps(picked) : { body: [], read: () => ({}) };
    });
    fill(slot, record(menu), fields.body);
    slot.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function load() {
    const turn = ++asked;
    fields = null;
    fill(slot);
    if (player.read() === undefined) return;
    const query = { seat: player.read(), hand: hand.read() };
    api.get(`${MATCH}/sanctions`, query).then((menu) => turn === asked && show(menu), showProblem);
  }

  [player, hand].forEach((control) => control.addEventListener("input", load));
  load();
  return {
    body: [h("div.pair", player, hand), slot],
    read: () => ({ seat: player.read(), hand: hand.read(), ...fields?.read() }),
  };
}
