// Says where the tournament stands, and what comes next.
import { h } from "../lib/dom.js";
import { page, t } from "../lib/page.js";
import { notice } from "../lib/parts.js";
import { COMMA, counted, rulesName } from "../lib/words.js";
import { roundName } from "../tournament/words.js";
import { isDirector, present, tournament } from "./state.js";

export const isSettled = ({ status }) => status === "finished" || status === "void";

/** How a match is played under this setup. */
export function matchWords({ rules, base, hands, minutes }) {
  const preset = page.presets.find((each) => each.rules.preset === rules.preset);
  const differs = ({ key }) => String(rules[key]) !== String(preset.rules[key]);
  return [
    rulesName({ rules: rules.preset, house_rules: page.options.filter(differs) }),
    t(`base ${base}`, `底分 ${base}`),
    hands && t(`${counted(hands, "hand")} a match`, `每场 ${hands} 局`),
    minutes && t(`${minutes} minutes`, `限时 ${minutes} 分钟`),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Names the rounds only where they are not all played alike. */
function roundsWords() {
  const wordsOf = (round) => matchWords(round.setup ?? tournament.setup);
  const formats = [...new Set(tournament.rounds.map(wordsOf))];
  if (formats.length === 1) return formats[0];
  const withRounds = (words) => {
    const names = tournament.rounds.filter((round) => wordsOf(round) === words).map(roundName);
    return names.join(COMMA) + t(": ", "：") + words;
  };
  return formats.map(withRounds).join(t("; ", "；"));
}

export const formatWords = () =>
  [
    counted(tournament.players.length, "player", "名选手"),
    counted(tournament.rounds.length, "round", "轮"),
    roundsWords(),
  ].join(" · ");

function nextStep() {
  if (tournament.finished) {
    return [
      t("Every round is closed.", "全部轮次已结束。"),
      "#standings",
      t("See the final standings", "查看最终排名"),
    ];
  }
  const open = tournament.rounds.find((round) => round.state === "open");
  if (open) {
    const [done, all] = [open.tables.filter(isSettled).length, open.tables.length];
    const name = roundName(open);
    return [
      t(`${name}: ${done} of ${all} tables are in.`, `${name}：${all} 桌中已有 ${done} 桌完成。`),
      `#rounds/${open.round}`,
      done === all && isDirector
        ? t("Go and close it", "去结束本轮")
        : t("See the tables", "查看各桌"),
    ];
  }
  if (!isDirector) return [];
  if (present().filter((player) => !player.stand_in).length < 4) {
    return [
      t("Start with at least four players.", "先录入至少四名选手。"),
      "#players",
      t("Enter the players", "去录入选手"),
    ];
  }
  const next = tournament.rounds[tournament.round];
  return [
    t(`Next: ${roundName(next)}.`, `下一步：${roundName(next)}。`),
    `#rounds/${next.round}`,
    t("Seat and open it", "去排座开赛"),
  ];
}

/** `here` is the address being shown, to which no step needs to point. */
export function guide(here) {
  const [words, href, link] = nextStep();
  return [
    words && href !== here && notice("good", words, " ", h("a", { href }, link)),
    tournament.warnings.map(({ message }) => notice("warn", message)),
  ];
}
