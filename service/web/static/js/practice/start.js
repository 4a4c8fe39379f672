// Asks how a practice game is to be played, and starts it.
import { h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { field, select, valuesOf } from "../lib/forms.js";
import { page, t } from "../lib/page.js";
import { action, hint } from "../lib/parts.js";

const HANDS = [1, 2, 4, 8, 16];

export const PRACTICE = t("Practice", "练习");
export const PRACTICE_MEANING = t(
  "Play three expert bots, then see what each decision cost. It counts for no season or rating.",
  "和三个高手机器人打一场，打完看每一步的得失。不计入赛季和等级分。",
);

/** `start` takes `{hands, rules}`, and gives the address to go to. */
export function practiceButton(start) {
  const ask = async () => {
    const lengths = HANDS.map((count) => [count, String(count)]);
    const address = await dialog({
      title: PRACTICE,
      body: [
        h(
          "div.pair",
          field(t("Hands", "局数"), select("hands", lengths, 4)),
          field(t("Rules", "规则"), select("rules", Object.entries(page.names.presets), "club")),
        ),
        hint(
          t("There is no clock. You can leave and come back.", "不限时，中途离开可以回来接着打。"),
        ),
      ],
      action: t("Start", "开局"),
      submit: (form) => {
        const { hands, rules } = valuesOf(form);
        return start({ hands: Number(hands), rules });
      },
    });
    if (address) location.assign(address);
  };
  return action(t("Practise against bots", "和机器人练习"), ask);
}
