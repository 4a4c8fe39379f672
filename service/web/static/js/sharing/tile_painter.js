// A winning hand's tiles on a canvas, with the faces that the pages use.
import { Problem } from "../lib/api.js";
import { assetUrl, page, t } from "../lib/page.js";
import { tileName } from "../lib/tiles.js";

const TILE = { width: 48, height: 64, edge: 4 };
const ROW_HEIGHT = 94;
const GAP = 14;
// As in css/tiles.css.
const COLOURS = { face: "#fffcf0", wild: "#ffe9a6", back: "#3c9878", edge: "#4aa585" };

async function spriteSheet() {
  if (page.isFile) return document;
  const response = await fetch(assetUrl("tiles.svg")).catch(() => null);
  if (!response?.ok) {
    const detail = t("The tiles did not arrive. Try again.", "牌面没有加载出来，请重试。");
    throw new Problem({ status: 0, code: "unreachable", detail });
  }
  return new DOMParser().parseFromString(await response.text(), "image/svg+xml");
}

/** At three times its size, since Safari scales a drawing as if it were a bitmap. */
function imageOf(sheet, name, isWild, corner) {
  const face = new XMLSerializer().serializeToString(sheet.getElementById(`t${name}`));
  const body = COLOURS[name === "back" ? "back" : isWild ? "wild" : "face"];
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="180" height="255" viewBox="0 0 60 85">
    <rect y="5" width="60" height="80" rx="8" fill="${COLOURS.edge}"/>
    <rect width="60" height="80" rx="8" fill="${body}"/>${face}
    ${isWild ? `<path d="M34 0h18q8 0 8 8v18z" fill="${corner}"/>` : ""}</svg>`;
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror: reject });
    image.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  });
}

/** A band of the picture. `groups` are an Explanation's, and one with no tiles lies face down. */
export async function tilePainter(groups, wildcard, { width, margin, token, font }) {
  const sheet = await spriteSheet();
  const laid = [];
  let [left, top] = [margin, 18];
  for (const { tiles, stands_for: roles } of groups) {
    const names = tiles.length ? tiles : Array(4).fill("back");
    if (left + names.length * (TILE.width + 1) > width - margin)
      [left, top] = [margin, top + ROW_HEIGHT];
    for (const [at, name] of names.entries()) {
      const role = roles[at] && roles[at] !== name ? roles[at] : null;
      const image = await imageOf(
        sheet,
        name,
        Boolean(role) || name === wildcard,
        token("cinnabar"),
      );
      laid.push({ image, left, top, role });
      left += TILE.width + 1;
    }
    left += GAP;
  }
  const height = top + ROW_HEIGHT;
  function paint(context) {
    context.fillStyle = token("felt");
    context.fillRect(0, 0, width, height);
    Object.assign(context, { font, fillStyle: token("ivory"), textAlign: "center" });
    for (const { image, left: x, top: y, role } of laid) {
      context.drawImage(image, x, y, TILE.width, TILE.height + TILE.edge);
      if (role) context.fillText(tileName(role), x + TILE.width / 2, y + 80, TILE.width);
    }
  }
  return { height, paint };
}
