// Closing the night, and opening it again.
import { isSettled } from "../console/guide.js";
import { isDirector } from "../console/state.js";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { reasonField, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action, notice } from "../lib/parts.js";
import { gameName, STATUSES } from "../tournament/words.js";
import { night, NIGHT, shown } from "./state.js";

const CLOSE = t("Close the night", "结束活动夜");

async function close() {
  const unsettled = night.games.filter((game) => !isSettled(game));
  const line = (game) =>
    h("li", `${gameName(game.number, game.table)} · ${STATUSES[game.status][0]}`);
  const closed = await dialog({
    title: CLOSE,
    body: [
      h(
        "p",
        t(
          "This publishes the night's results. Later rulings still reach them.",
          "结束后将发布当晚成绩，之后的裁定仍会计入。",
        ),
      ),
      unsettled.length > 0 && [
        notice(
          "warn",
          t(
            "These games are unfinished, or await a referee. Their players' results stay provisional.",
            "以下对局尚未结束或有待裁判处理，相关选手的成绩将标为暂定。",
          ),
          h("ul", unsettled.map(line)),
        ),
        reasonField(),
      ],
    ],
    action: CLOSE,
    submit: (form) => shown(api.post(`${NIGHT}/close`, { decision: valuesOf(form).reason })),
  });
  if (closed) location.hash = "standings";
}

export const closeButton = () => action(CLOSE, close);

export const closedNotice = () =>
  notice(
    "good",
    t("This club night is closed.", "本次活动夜已结束。"),
    " ",
    isDirector &&
      action(t("Reopen", "重新开始"), () => shown(api.post(`${NIGHT}/reopen`)), ".small.quiet"),
  );
