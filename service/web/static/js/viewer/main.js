// The replay viewer.
import { api, Problem } from "../lib/api.js";
import { $, $$, fill, h, icon } from "../lib/dom.js";
import { explanation, outcomeWords } from "../lib/explanation.js";
import { showProblem, toast } from "../lib/feedback.js";
import { follow } from "../lib/follow.js";
import { page, t } from "../lib/page.js";
import { redraw } from "../lib/redraw.js";
import { last } from "../lib/values.js";
import { COMMA } from "../lib/words.js";
import { albumOf } from "../photos/album.js";
import { photoCard } from "../photos/gallery.js";
import { handSummary } from "../sharing/hand.js";
import { downloadWhenReady } from "../sharing/offline_copy.js";
import { shareButton } from "../sharing/share.js";
import { MATCH, stepLabel } from "../table/match.js";
import { addressOf, readAddress, writeAddress } from "./address.js";
import { trackBarHeights } from "./bars.js";
import { drawBoard } from "./board.js";
import { listen } from "./controls.js";
import { Cursor, LAST, OUTCOME } from "./cursor.js";
import { drawHints, hintAt } from "./hints.js";
import { Moves } from "./moves.js";
import { PlayReview } from "./play_review.js";
import { openDispute, reviewList } from "./review.js";
import { confirmation, sheet, standing } from "./sheet.js";
import { drawTransport } from "./transport.js";
import { askForVideo, videoLink } from "./video.js";

// A live table deals again at once, so the last hand's score stays up for this many turns.
const RECAP_TURNS = 4;

const { settings, ...opening } = readAddress();
const cursor = new Cursor(settings, draw);
const moves = new Moves(cursor, draw);
const playReview = new PlayReview(cursor, draw);
const href = (place) => addressOf(settings, place);
const photos =
  page.seesPhotos &&
  photoCard({
    shows: ({ hand }) => !hand || hand === cursor.loaded.hand || hand > cursor.source.hands,
  });
let recap = null;

const handOutcome = (hand, { result }, players) =>
  t(`Hand ${hand}: `, `第 ${hand} 局：`) + outcomeWords(result, players);

function scoreCard({ hand, steps, explanation: explained }) {
  const { players, wildcard } = last(steps);
  const subject = handOutcome(hand, explained, players);
  return [
    hand !== cursor.loaded.hand && h("h2", t("The last hand", "上一局")),
    explanation(explained, { players, wildcard, stepHref: (step) => href({ hand, step }) }),
    h(
      "div.row",
      explained.result.winner !== null &&
        shareButton(
          () => handSummary(cursor.source, explained, last(steps)),
          t("Share this hand", "分享这手牌"),
          ".small",
        ),
      !page.isPublic &&
        h(
          "button.small",
          { type: "button", onclick: () => openDispute({ hand }, subject) },
          icon("flag"),
          t("Dispute this hand", "对本局提出申诉"),
        ),
    ),
  ];
}

function scoredHand({ loaded, state, source, isFollowing }) {
  if (!state.hand) return null;
  const isOneEntry =
    ["result", "score"].includes(loaded.explanation.result.evidence) &&
    !source.isInPlay(loaded.hand);
  if (state.result || isOneEntry) return loaded;
  return isFollowing && state.turn <= RECAP_TURNS && recap?.hand === loaded.hand - 1 ? recap : null;
}

function evidence({ hand, explanation: { result }, steps }) {
  const { commitment, seed } = last(steps);
  const unchecked = result.unchecked.map((code) => page.terms.unchecked[code]).join(COMMA);
  return [
    !cursor.source.isInPlay(hand) &&
      h(
        "p",
        t(`Hand ${hand}: `, `第 ${hand} 局：`),
        page.terms.evidence[result.evidence],
        t(". ", "。"),
        unchecked && t(`Not checked: ${unchecked}.`, `未核对：${unchecked}。`),
      ),
    (commitment || seed) &&
      h(
        "details",
        h("summary", t("The wall's seed", "牌墙种子")),
        commitment && h("p", t("Commitment ", "承诺值 "), h("code", commitment)),
        seed && h("p", t("Seed ", "种子 "), h("code", seed)),
      ),
  ];
}

function draw() {
  const { source, loaded, state } = cursor;
  const [hint, scored] = [hintAt(cursor), scoredHand(cursor)];
  drawBoard(cursor, hint, moves.offer);
  drawTransport(cursor);
  drawHints(hint, cursor);
  moves.draw();
  playReview.draw();
  redraw($("#standing"), [source], () => standing(source));
  redraw($("#confirmation"), [source], () =>
    page.isPractice ? playReview.invitation(source) : confirmation(source),
  );
  redraw($("#sheet"), [source], () => sheet(source, href));
  redraw($("#notes"), [source], () => source.report.notes.map((note) => h("p", note)));
  redraw($("#review"), [source], () => reviewList(source, href));
  redraw($("#score"), [scored, loaded], () => scored && scoreCard(scored));
  redraw($("#evidence"), [loaded], () => loaded.hand > 0 && evidence(loaded));
  redraw($("#video"), [state], () => videoLink(state));
  $("#offline-copy")?.toggleAttribute("hidden", !source.report.ended);
  if (photos) {
    albumOf().follow(source.report);
    photos.draw();
  }
  redraw($("#flags"), [state], () =>
    state.findings.map(({ message }) => h("p.notice.bad", message)),
  );
  for (const row of $$("[data-row]")) {
    if (Number(row.dataset.row) === loaded.hand) row.setAttribute("aria-current", "true");
    else row.removeAttribute("aria-current");
  }
  writeAddress(settings, cursor.isFollowing ? {} : { hand: state.hand, step: stepLabel(state) });
}

async function onNews(news) {
  // A substitution or a swap has given the reader another seat, or none.
  if (news.own_seat !== page.seat) return location.replace(location.pathname);
  const { isFollowing, state, loaded: watched } = cursor;
  await Promise.all([cursor.advance(news), moves.advance(news)]);
  if (!isFollowing || !state.hand || state.result || cursor.loaded.hand !== state.hand + 1) return;
  const path = `${MATCH}/hands/${state.hand}/explanation`;
  recap = { ...watched, explanation: await api.get(path, cursor.source.perspective) };
  toast(handOutcome(state.hand, recap.explanation, state.players));
  draw();
}

/** @param {{ hand?: string, step?: string, seat?: string }} place */
async function goTo({ hand, step, seat }) {
  if (seat) {
    settings.seat = Number(seat);
    await cursor.load();
  }
  await (step ? cursor.goToStep(step) : cursor.go(Number(hand), OUTCOME));
}

async function onLink(place) {
  if (!page.isFile) history.pushState(null, "", location.href); // so Back returns to the link
  await goTo(place);
  $("#board").scrollIntoView({ block: "nearest" });
}

async function onBack() {
  const { step, settings: then } = readAddress();
  if (step) await goTo({ step, seat: String(then.seat) });
  else if (cursor.source.isLive) await cursor.go(Infinity, LAST);
}

function disputeStep() {
  const { state } = cursor;
  if (!state.hand && state.step === 1) return openDispute({}, t("The whole match", "整场对局"));
  return openDispute(
    { step: state.step, index: state.index },
    t(`Step ${stepLabel(state)}: `, `第 ${stepLabel(state)} 步：`) + state.did,
  );
}

async function publish({ target }) {
  try {
    await (target.checked ? api.put : api.delete)(`${MATCH}/publication`);
  } catch (problem) {
    target.checked = !target.checked;
    showProblem(problem);
  }
}

async function start() {
  await cursor.start(opening);
  listen(cursor, onLink);
  trackBarHeights();
  $("#dispute")?.addEventListener("click", disputeStep);
  $("#offline-copy")?.addEventListener("click", downloadWhenReady);
  $("#set-video")?.addEventListener("click", () => askForVideo(cursor.source.report));
  if (photos) $("#score").after(photos);
  $("#published")?.addEventListener("change", publish);
  $("main").classList.remove("loading");
  if (opening.atFault) $("#flags").scrollIntoView({ block: "nearest" });
  if (page.isFile) return;
  addEventListener("popstate", () => onBack().catch(showProblem));
  follow(
    `${MATCH}/steps`,
    cursor.source.report.version,
    onNews,
    (isConnected) => ($("#offline").hidden = isConnected),
  );
  moves.refresh().catch(showProblem);
}

start().catch((problem) => {
  if (!(problem instanceof Problem)) throw problem;
  fill(
    $("main"),
    h(
      "p.notice.bad",
      { role: "alert" },
      problem.message,
      " ",
      h("a", { href: page.isFile ? href({}) : location.pathname }, t("Open the match", "打开对局")),
    ),
  );
});
