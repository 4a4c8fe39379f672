// Two phones that watch one table both tap each move. The second tap is not a second move.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { justEnteredElsewhere, withoutCalls } from "./entries.js";
import { keep, kept } from "./kept.js";
import { post } from "./outbox.js";
import { decision, finish, stage, step, tap } from "./stage.js";

/** Not by its seat: the other phone's entry has already moved the turn on here. */
function repeatedBy(event) {
  const { type, tile } = event;
  const { queue, recognised } = kept();
  if (withoutCalls(queue).length > 0) return undefined;
  // A concealed kong may have been entered, or be shown, without its tile.
  const isAlike = ({ event: other }) =>
    [type, "flip"].includes(other.type) &&
    (other.tile === tile || (other.type === type && !(other.tile && tile)));
  return justEnteredElsewhere().find((entry) => entry.version > recognised && isAlike(entry));
}

/** @param {import("./outbox.js").Made} entry */
export function enterMove(entry) {
  const first = repeatedBy(entry.event);
  if (!first) return stage.isHome ? post(entry) : finish(entry);
  const warning = t(
    `Another phone has just entered “${first.words}”`,
    `另一部手机刚录入了“${first.words}”`,
  );
  const same = () => keep({ recognised: first.version });
  step(
    t("Is it the same move?", "是同一步吗？"),
    h("p.notice.warn", { role: "alert" }, warning),
    decision(t("The same: drop mine", "是同一步：丢弃我的"), same, "primary"),
    tap([t("Different: ", "不是同一步："), entry.words], () => finish(entry), { class: "large" }),
    hint(t("One phone is enough to record every move.", "逐张记录只需一部手机。")),
  );
}
