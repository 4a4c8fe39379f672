// Sign-in links as QR codes. The server draws them, and gets the links in a request's body.
import { api } from "../lib/api.js";
import { fill, h, svg } from "../lib/dom.js";
import { t } from "../lib/page.js";

const AT_A_TIME = 50;
const QUIET_ZONE = 4;

export const linkAt = (address, token) => `${address}/sign-in#${token}`;

function picture(rows, label) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return svg(
    "svg",
    { viewBox, role: "img", "aria-label": label, "shape-rendering": "crispEdges" },
    svg("path", { d: runs.join(""), stroke: "#000" }),
  );
}

/** The code of an address that signs nobody in. */
export async function addressCode(address) {
  const { codes } = await api.post("/qr-codes", { links: [address] });
  return h("div.qr.lone-code", picture(codes[0], t(`QR code: ${address}`, `二维码：${address}`)));
}

/** `place(token, name)` gives an empty frame, and `draw(address)` fills every frame. */
export function codeSet() {
  const frames = [];
  let turn = 0;
  return {
    place(token, name) {
      const element = h("div.qr");
      frames.push({ token, label: t(`QR code: ${name}`, `二维码：${name}`), element });
      return element;
    },
    async draw(address) {
      const own = (turn += 1);
      frames.forEach(({ element }) => fill(element));
      for (let start = 0; start < frames.length; start += AT_A_TIME) {
        const some = frames.slice(start, start + AT_A_TIME);
        const links = some.map(({ token }) => linkAt(address, token));
        const { codes } = await api.post("/qr-codes", { links });
        if (own !== turn) return;
        some.forEach(({ element, label }, at) => fill(element, picture(codes[at], label)));
      }
    },
  };
}
