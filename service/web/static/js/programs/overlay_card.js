// Makes the address of a tournament's overlay, with a spectator's token of its own.
import { api, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { field, number, valuesOf } from "../lib/forms.js";
import { language, t } from "../lib/page.js";
import { action, card, hint } from "../lib/parts.js";

const TITLE = t("Overlay for a stream", "直播字幕");

async function makeAddress(tournament, onIssued) {
  let table;
  const issued = await dialog({
    title: TITLE,
    body: field(
      t("Table", "桌号"),
      number("table", null, { max: 999 }),
      t("Leave it empty to show the leaders.", "留空则显示排名前列的选手。"),
    ),
    action: t("Make the address", "生成地址"),
    submit: (form) => {
      table = valuesOf(form).table;
      return api.post("/tokens", { role: "spectator", label: TITLE, tournament_id: tournament });
    },
  });
  if (!issued) return;
  await onIssued();
  const path = withQuery("/overlay", { tournament, table, lang: language });
  const value = `${location.origin}${path}#${issued.token}`;
  const address = h("input", { readonly: true, value, onfocus: () => address.select() });
  await dialog({
    title: TITLE,
    body: [
      field(t("The overlay's address", "字幕地址"), address),
      hint(
        t(
          "Add it as a browser source in your streaming program. It is shown this once.",
          "请在直播软件中把它添加为浏览器源。地址只显示这一次。",
        ),
      ),
    ],
  });
}

export const overlayCard = (tournament, onIssued) =>
  card(
    TITLE,
    hint(
      t(
        "A transparent page with one table's totals or the leaders, and each result as it comes.",
        "透明背景的页面，显示某一桌的得分或排名前列的选手，并随时播报最新结果。",
      ),
    ),
    action(t("Make an overlay", "生成直播字幕"), () => makeAddress(tournament, onIssued)),
  );
