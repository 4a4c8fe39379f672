// The app's switch for phones, and the button that stops it.
import { api } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { action, card, hint, notice } from "../lib/parts.js";
import { addressCode } from "../printing/codes.js";

const movedPort = ({ port, former_port: former }) =>
  notice(
    "warn",
    t(
      `Another program has taken port ${former}, so Caishen now uses ${port}. Cards and links made before this start hold the old port: print them again.`,
      `端口 ${former} 已被其他程序占用，财神现改用 ${port}。此前打印的桌卡和发出的链接仍是旧端口，请重新打印或发送。`,
    ),
  );

const TRY_IT = t("Try it on a phone", "用手机试一下");

async function showCode(url) {
  const advice = t(
    "Scan this. If Caishen opens, phones can connect. If not, check the Wi-Fi and the firewall, or use a phone's hotspot.",
    "请用手机扫码。能打开财神的页面，就说明手机连得上；打不开时，请检查 Wi-Fi 和防火墙，或改用手机热点。",
  );
  dialog({ title: TRY_IT, body: [await addressCode(url), h("p", advice)] });
}

function whereToGo(addresses) {
  if (!addresses.length) {
    return notice(
      "warn",
      t("This computer is on no network. Join the Wi-Fi.", "本机尚未联网，请先连上 Wi-Fi。"),
    );
  }
  return [
    h(
      "ul.plain",
      addresses.map(({ url, network }) =>
        h(
          "li.row",
          h("b", url),
          h("span.hint", network),
          action(TRY_IT, () => showCode(url), ".small"),
        ),
      ),
    ),
    hint(
      t(
        "Put the phones on this computer's Wi-Fi. If the firewall asks, allow Caishen. Cards printed from now on carry this address.",
        "请让手机连上与本机相同的 Wi-Fi；防火墙询问时请选择允许。此后打印的桌卡会使用这个地址。",
      ),
    ),
  ];
}

export function phonesCard(app, refresh) {
  const set = (phones) => api.patch("/app", { phones }).then(refresh);
  const shutOut = () =>
    dialog({
      title: t("Shut phones out", "禁止手机连接"),
      body: h(
        "p",
        t(
          "Every device but the computer that runs Caishen loses its connection at once. Phones keep the entries that they have not sent.",
          "除运行财神的电脑外，所有设备都会立即断开。手机上尚未发出的记录仍会保留。",
        ),
      ),
      action: t("Shut them out", "禁止连接"),
      danger: true,
      submit: () => set(false),
    });
  const [state, words] = app.phones
    ? [
        t("Phones on this network can connect.", "同一网络中的手机可以连接。"),
        t("Shut phones out", "禁止手机连接"),
      ]
    : [
        t("Only this computer can reach Caishen.", "目前仅本机可以访问。"),
        t("Let phones in", "允许手机连接"),
      ];
  const toggle = action(
    words,
    app.phones ? shutOut : () => set(true),
    app.phones ? "" : ".primary",
    {
      "data-id": "phones",
    },
  );
  return card(
    t("Phones", "手机连接"),
    app.former_port && movedPort(app),
    h("div.row.spread", h("p", { role: "status" }, state), toggle),
    app.phones && whereToGo(app.addresses),
  );
}

export function stopCard(onStopped) {
  async function stop() {
    const isStopped = await dialog({
      title: t("Stop Caishen", "关闭财神"),
      body: h(
        "p",
        t(
          "Everything recorded is saved. Nobody can record or look anything up until you open Caishen again.",
          "已有记录都已保存。再次打开财神之前，所有人都无法记分或查看。",
        ),
      ),
      action: t("Stop", "确认关闭"),
      danger: true,
      submit: () => api.post("/app/stop"),
    });
    if (!isStopped) return;
    onStopped();
    const farewell = t(
      "You can close this page. Double-click Caishen to start it again.",
      "现在可以关闭此页面。再次双击财神图标即可重新启动。",
    );
    fill($("main"), card(t("Caishen has stopped", "财神已关闭"), h("p", farewell)));
  }
  const meaning = t(
    "Closing the browser leaves Caishen running.",
    "只关闭浏览器，财神仍会在后台运行。",
  );
  return card(
    t("When you are done", "用完之后"),
    h("div.row.spread", h("p", meaning), action(t("Stop Caishen", "关闭财神"), stop, ".danger")),
  );
}
