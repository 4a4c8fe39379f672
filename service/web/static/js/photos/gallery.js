// A row of a match's photos, which keeps itself up to date, and the button that adds one.
import { badge, h, icon } from "../lib/dom.js";
import { dialog, toast } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { action, hint } from "../lib/parts.js";
import { redrawEach } from "../lib/redraw.js";
import { authorName, handName, stepName } from "../lib/words.js";
import { isInPlay } from "../table/match.js";
import { albumOf, canAttach } from "./album.js";
import { shrink } from "./shrink.js";

const SHEET = t("Paper sheet", "纸质记分表");
const WHO_SEES = t(
  "The four players see it once the hand in question, or the match, is over, and the public never. It cannot be taken back.",
  "相关的一局或本场结束后，四位选手都能看到，不会对外公开。附上后不能撤回。",
);

function subjectName({ hand, ruling }) {
  if (ruling) return t(`Ruling at ${stepName(ruling)}`, `${stepName(ruling)}的裁定`);
  return hand ? handName(hand) : SHEET;
}

/** `current` is the hand being played, which a phone with no network knows better. */
function subjects(report, current) {
  const count = report.hands.length;
  const playing = !report.ended && (current ?? count + Number(!count || !isInPlay(report, count)));
  const hands = Array.from({ length: playing || count }, (_, at) => at + 1).reverse();
  const mark = (hand) => (hand === playing ? t(" (in play)", "（进行中）") : "");
  return [
    ...hands.map((hand) => ({ about: { hand }, words: handName(hand) + mark(hand) })),
    { about: {}, words: SHEET },
    ...report.rulings.map(({ step, summary }) => ({ about: { ruling: step }, words: summary })),
  ];
}

/** Nothing is chosen beforehand: under a finished hand, a photo of live tiles would show at once. */
async function confirmPhoto(album, blob, about, current) {
  const address = URL.createObjectURL(blob);
  const offered = about ? [] : subjects(album.report, current?.());
  const option = ({ words }, value) =>
    h("label.check", h("input", { type: "radio", name: "subject", value, required: true }), words);
  const question = h("legend", t("What is it of?", "这是什么的照片？"));
  await dialog({
    title: about ? subjectName(about) : t("Attach a photo", "附上照片"),
    body: [
      h("img.photo-preview", { src: address, alt: t("The photo", "照片") }),
      !about && h("fieldset.photo-subjects", question, offered.map(option)),
      hint(WHO_SEES),
    ],
    action: t("Attach", "附上"),
    submit: (form) => album.add(blob, about ?? offered[form.elements.subject.value].about),
  });
  URL.revokeObjectURL(address);
}

function addButton(album, about, current) {
  async function onchange() {
    const [file] = input.files;
    if (!file) return;
    const blob = await shrink(file).catch(({ message }) => toast(message, "bad"));
    input.value = "";
    if (blob) await confirmPhoto(album, blob, about, current);
  }
  const input = h("input", { type: "file", accept: "image/*", hidden: true, onchange });
  // A form around it must not take this for a change of its own fields.
  input.addEventListener("input", (event) => event.stopPropagation());
  const button = h(
    "button.small",
    { type: "button", onclick: () => input.click() },
    icon("camera"),
    t("Add a photo", "添加照片"),
  );
  return h("div.no-print", button, input);
}

function figure(album, photo) {
  const { key, refusal, withheld, by } = photo;
  const [address, name] = [album.addressOf(photo), subjectName(photo)];
  const alt = t(`Photo: ${name}`, `照片：${name}`);
  const image = h("img", { src: address, alt });
  const link = h("a", { href: address, target: "_blank" }, image);
  image.addEventListener("error", () =>
    image.replaceWith(t("The photo did not load.", "照片未能加载。")),
  );
  return h(
    "figure",
    link,
    h(
      "figcaption.small",
      h("span", name),
      by && h("span.muted", authorName(by)),
      withheld && badge(t("Hidden until the hand ends", "本局结束前不向选手显示")),
      key && !refusal && badge(t("To send", "待发送"), "warn"),
      refusal && [
        h("span.loss", { role: "alert" }, refusal),
        action(t("Discard", "删除"), () => album.discard(key), ".small"),
      ],
    ),
  );
}

/**
 * Shows the photos that pass `shows`. With `adds` it has a button: `about` is what a new photo is
 * of, or else the user is asked. `isLarge` is for reading tiles or figures from it.
 * @param {{ match?: string, shows?: (photo: any) => boolean, adds?: boolean, about?: object,
 *   current?: () => number, isLarge?: boolean }} options
 */
function gallery({ match, shows = () => true, adds, about, current, isLarge } = {}) {
  const album = albumOf(match);
  const list = h("div.photos", { class: isLarge && "large" });
  const button = adds && canAttach && addButton(album, about, current);
  const element = h("div.gallery.stack.tight", button, list);
  const draw = () => {
    const photos = [...album.listed, ...album.waiting].filter(shows);
    redrawEach(list, photos, (photo) => figure(album, photo));
    list.hidden = photos.length === 0;
    element.hidden = !album.report || (list.hidden && !button);
  };
  album.addEventListener("change", draw);
  draw();
  return Object.assign(element, { draw });
}

export function photoCard(options = {}) {
  const card = gallery({ ...options, adds: true });
  card.prepend(h("h2", t("Photos", "照片")));
  card.classList.add("card");
  return Object.assign(card, { id: "photos" });
}

const made = new Map();

/** The same element each time for the same options, so that a redraw loads no picture again. */
function shared(options, shows) {
  const name = JSON.stringify(options);
  if (!made.has(name)) made.set(name, gallery({ ...options, shows }));
  return made.get(name);
}

/** `place` tells apart two galleries of one hand that are on the page together. */
export const handPhotos = (hand, place, options = {}) =>
  shared({ ...options, about: { hand }, place }, (photo) => photo.hand === hand);

export const rulingPhotos = (ruling) =>
  shared({ about: { ruling }, adds: true }, (photo) => photo.ruling === ruling);

export const sheetPhotos = (match) =>
  shared({ match, about: {}, adds: true, isLarge: true }, ({ hand, ruling }) => !hand && !ruling);
