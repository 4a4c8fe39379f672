// The address that goes into QR codes, which has to be one that phones can reach.
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { showProblem } from "../lib/feedback.js";
import { field } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { hint, notice } from "../lib/parts.js";
import { tryStorage } from "../lib/storage.js";

// Kept for this tab only: at the next venue the laptop has another address.
const KEPT = "room address";
const OWN_MACHINE = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const isOwnMachine = (address) => OWN_MACHINE.test(new URL(address).hostname);

function originOf(typed, port) {
  const plain = typed.normalize("NFKC").replaceAll("。", ".").trim();
  const isBare = !plain.includes("://");
  try {
    const url = new URL(isBare ? `http://${plain}` : plain);
    if (isBare && !/:\d+/.test(plain)) url.port = port;
    return /^https?:$/.test(url.protocol) ? url.origin : null;
  } catch {
    return null;
  }
}

const howToOpen = () =>
  h(
    "ol.steps",
    h("li", t("Stop Caishen with Ctrl-C.", "按 Ctrl-C 停止程序。")),
    h(
      "li",
      t(
        "In the same folder, with any other options as before, run ",
        "在原来的文件夹中运行（其他选项照旧）：",
      ),
      h("code", "caishen serve --host 0.0.0.0"),
    ),
    h(
      "li",
      t(
        "If the firewall asks, allow it. Put the phones on this computer's Wi-Fi.",
        "防火墙询问时请选择允许，并让手机连上与本机相同的 Wi-Fi。",
      ),
    ),
  );

const whereToSwitch = () =>
  h(
    "div.notice.warn.row.spread",
    t("Only this computer can reach Caishen.", "目前仅本机可以访问。"),
    h("a.button.small", { href: "/manage" }, t("Let phones in", "允许手机连接")),
  );

const closedToTheRoom = (room, open) =>
  room.has_switch
    ? whereToSwitch()
    : h(
        "details.notice.warn",
        { open },
        h(
          "summary",
          t(
            "Only this computer can reach Caishen. How to open it to the room",
            "目前仅本机可访问，如何让手机连上？",
          ),
        ),
        howToOpen(),
      );

/** Says how to open the service to the room, if it is not. */
export function roomNotice(onShown = () => {}) {
  const element = h("div");
  const show = (room) => fill(element, room.loopback_only && closedToTheRoom(room, false));
  api.get("/room").then(show).then(onShown, showProblem);
  return element;
}

/** Calls `onChoice(address)` at once, and again at each change. Gives the element to choose in. */
export async function addressChooser(onChoice) {
  const room = await api.get("/room");
  const here = isOwnMachine(location.origin) ? [] : [{ url: location.origin }];
  const offers = [...here, ...room.addresses.filter(({ url }) => url !== here[0]?.url)];
  const [input, advice] = [h("input", { autocomplete: "off", spellcheck: "false" }), h("div")];

  async function choose(typed) {
    const address = originOf(typed, location.port);
    input.setAttribute("aria-invalid", String(!address));
    if (!address) {
      return fill(
        advice,
        notice(
          "bad",
          t(
            "Type an address such as http://192.168.1.8:8000",
            "请填写形如 http://192.168.1.8:8000 的地址",
          ),
        ),
      );
    }
    input.value = address;
    const useless = room.loopback_only
      ? closedToTheRoom(room, true)
      : notice("bad", t("Phones cannot reach this address.", "手机无法访问这个地址。"));
    fill(
      advice,
      isOwnMachine(address) || (room.loopback_only && address !== location.origin)
        ? useless
        : hint(
            t(
              "Try one code with a phone before you hand them out.",
              "分发之前，请先用手机试扫一个。",
            ),
          ),
    );
    return onChoice(address);
  }

  function keep(typed) {
    if (originOf(typed, location.port)) tryStorage(() => sessionStorage.setItem(KEPT, typed));
    choose(typed).catch(showProblem);
  }

  const offer = ({ url, network }) =>
    h(
      "button.small",
      { type: "button", onclick: () => keep(url) },
      new URL(url).host,
      network && h("span.hint", network),
    );
  input.addEventListener("change", () => keep(input.value));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // inside a dialog, Enter would close it
    keep(input.value);
  });
  await choose(tryStorage(() => sessionStorage.getItem(KEPT)) ?? offers[0]?.url ?? location.origin);
  return h(
    "div.stack.tight",
    field(t("Address that phones use", "手机访问的地址"), input),
    offers.length > 1 && h("div.row", offers.map(offer)),
    advice,
  );
}
