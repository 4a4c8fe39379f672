// Draws a summary on a canvas, as wide as a phone.
import { t, when } from "../lib/page.js";
import { sum } from "../lib/values.js";
import { tilePainter } from "./tile_painter.js";

const WIDTH = 540;
const SCALE = 2;
const MARGIN = 24;
const GAP = 14;
const INNER = WIDTH - 2 * MARGIN;
// A chat shrinks a longer picture until it cannot be read, and iOS refuses a much longer canvas.
const MAX_ROWS_HEIGHT = 2700;

const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
const ruler = /** @type {any} */ (document.createElement("canvas").getContext("2d"));
const fontOf = (size, isBold) =>
  `${isBold ? 700 : 400} ${size}px ${token("sans")}`.replace(/\s+/g, " ");

function widthOf(words, font) {
  ruler.font = font;
  return ruler.measureText(words).width;
}

// A word, a character or a joined emoji, with the punctuation that must stay beside it.
const UNBROKEN = /[“‘（《「【]*(?:[!-~]+|.(?:\p{M}|\u200d.)*)[，。、：；！？”’）》」】]*/gsu;

/** Breaks between words or Chinese characters, and inside a word that no line would hold. */
function wrapped(words, font, width) {
  const pieces = (words.match(UNBROKEN) ?? []).flatMap((piece) =>
    widthOf(piece, font) > width ? [...piece] : piece,
  );
  const lines = [""];
  for (const piece of pieces) {
    const longer = lines[lines.length - 1] + piece;
    if (widthOf(longer, font) <= width) lines[lines.length - 1] = longer;
    else lines.push(piece.trimStart());
  }
  return lines;
}

// A picture is a stack of bands. Each has a `height`, and `paint(context)` draws it from y = 0.

/** Each cell is `{words, left, width, ink, isBold, isFigure}`. */
function band(cells, { size = 19, ground = "ivory", padding = 7 } = {}) {
  const leading = Math.round(1.35 * size);
  const laid = cells.map((cell) => {
    const font = fontOf(size, cell.isBold);
    return { ...cell, font, lines: wrapped(cell.words, font, cell.width) };
  });
  const height = 2 * padding + leading * Math.max(...laid.map(({ lines }) => lines.length));
  function paint(context) {
    context.fillStyle = token(ground);
    context.fillRect(0, 0, WIDTH, height);
    for (const { font, lines, left, width, ink = "ink", isFigure } of laid) {
      Object.assign(context, { font, fillStyle: token(ink), textBaseline: "middle" });
      context.textAlign = isFigure ? "right" : "left";
      lines.forEach((line, at) =>
        context.fillText(line, isFigure ? left + width : left, padding + (at + 0.5) * leading),
      );
    }
  }
  return { height, paint };
}

const paragraph = (words, look) => band([{ words, left: MARGIN, width: INNER, ...look }], look);
const space = (ground) => paragraph("", { size: 0, ground });

/** The wide columns share what the others leave. */
function placed(columns, rows) {
  const needed = columns.map(({ heading, isWide }, at) => {
    const widths = rows.map((row) => widthOf(row[at], fontOf(19, true)));
    return isWide ? 0 : Math.ceil(Math.max(widthOf(heading, fontOf(15)), ...widths));
  });
  const spare = INNER - sum(needed) - GAP * (columns.length - 1);
  const widths = needed.map((width) => width || spare / columns.filter((c) => c.isWide).length);
  return columns.map((column, at) => ({
    ...column,
    width: widths[at],
    left: MARGIN + sum(widths.slice(0, at)) + GAP * at,
  }));
}

function rowBand(columns, row, at) {
  const cells = columns.map((column, across) => {
    const words = row[across];
    const ink = column.isFigure ? { "+": "jade", "−": "cinnabar" }[words[0]] : undefined;
    return { ...column, words, ink, isBold: column.isFigure };
  });
  return band(cells, { ground: at % 2 ? "ivory" : "paper" });
}

function inPages(bands) {
  const share = sum(bands.map(({ height }) => height));
  const limit = share / Math.ceil(share / MAX_ROWS_HEIGHT);
  const pages = [bands.slice(0, 0)];
  let filled = 0;
  for (const each of bands) {
    if (filled >= limit * pages.length) pages.push([]);
    pages[pages.length - 1].push(each);
    filled += each.height;
  }
  return pages;
}

function painted(bands) {
  const canvas = document.createElement("canvas");
  canvas.width = SCALE * WIDTH;
  canvas.height = SCALE * sum(bands.map(({ height }) => height));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(SCALE, SCALE);
  for (const { height, paint } of bands) {
    paint(context);
    context.translate(0, height);
  }
  const picture = canvas.toDataURL("image/png");
  canvas.height = 0; // iOS frees a canvas's memory late, and has little for them
  return picture;
}

/**
 * As `data:` addresses, since WeChat saves no `blob:`. A long table takes several, each complete.
 * @param {import("./share.js").Summary} summary
 */
export async function picturesOf(summary) {
  const { title, subtitle, caveat, notes = [], groups, wildcard, rows } = summary;
  const columns = placed(summary.columns, rows);
  const tiles =
    groups?.length &&
    (await tilePainter(groups, wildcard, {
      width: WIDTH,
      margin: MARGIN,
      token,
      font: fontOf(12),
    }));
  const headings = columns.map((column) => ({ ...column, words: column.heading, ink: "muted" }));
  const pages = inPages(rows.map((row, at) => rowBand(columns, row, at)));
  const foot = [...notes.filter(Boolean), `${t("Caishen", "财神")} · ${when(Date.now())}`];
  const top = { ground: "felt-deep", padding: 3 };
  return pages.map((bands, at) => {
    const part = pages.length > 1 ? ` · ${at + 1}/${pages.length}` : "";
    return painted(
      [
        space("felt-deep"),
        paragraph(title, { ...top, size: 27, isBold: true, ink: "ivory" }),
        paragraph(subtitle + part, { ...top, size: 20, ink: "gold" }),
        space("felt-deep"),
        caveat && paragraph(caveat, { isBold: true, ground: "gold-wash", ink: "gold-ink" }),
        tiles,
        band(headings, { size: 15, padding: 9 }),
        ...bands,
        space("ivory"),
        ...foot.map((words) => paragraph(words, { size: 14, padding: 2, ink: "muted" })),
        space("ivory"),
      ].filter(Boolean),
    );
  });
}
