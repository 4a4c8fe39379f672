// A member's own page: where to go next, and their whole record.
import { api } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { followFeed } from "../lib/feed.js";
import { page, t } from "../lib/page.js";
import { redrawIfUnlike } from "../lib/redraw.js";
import { comparisonCard } from "./comparison.js";
import { showEntries, showOpponents } from "./lists.js";
import { practiceCard } from "./practice.js";
import { readResults } from "./results.js";
import { seasonCard } from "./season.js";
import { standingCard } from "./standing.js";
import { tableCard } from "./tables.js";
import { trendCard } from "./trend.js";

const MEMBER = `/members/${page.member}`;
const REST_SECONDS = 3;
// On a club night every hand at any table changes the revision.
const RECORD_SECONDS = 30;
let shown = { revision: null, tables: "", at: 0 };
let matches = [];

async function readRecord() {
  const [record] = await Promise.all([api.get(MEMBER), readResults()]);
  const number = record.number && t(`Member ${record.number}`, `会员号 ${record.number}`);
  $("#name").textContent = record.name;
  $("#about").textContent = [number, record.team].filter(Boolean).join(" · ");
  redrawIfUnlike($("#standing"), standingCard(record));
  redrawIfUnlike($("#comparison"), comparisonCard(record));
  showOpponents(record.opponents);
  showEntries(record.entries);
  redrawIfUnlike($("#season"), await seasonCard(record.id));
}

async function readPlay() {
  const [trend, practice] = await Promise.all([
    api.get(`${MEMBER}/trend`),
    api.get(`${MEMBER}/practice`),
  ]);
  redrawIfUnlike($("#trend"), trendCard(trend));
  redrawIfUnlike($("#practice"), practiceCard(practice));
}

async function read() {
  const { tables, revision } = await api.get(`${MEMBER}/tables`);
  matches = tables.map(({ match }) => match);
  redrawIfUnlike($("#tables"), tables.map(tableCard));
  const now = { revision, tables: JSON.stringify(tables), at: Date.now() };
  const isDue = Math.abs(now.at - shown.at) > 1000 * RECORD_SECONDS;
  if (now.tables === shown.tables && !(isDue && revision !== shown.revision)) return;
  await Promise.all([readRecord(), readPlay()]);
  shown = now;
}

const showTrouble = (words) => Object.assign($("#offline"), { textContent: words, hidden: !words });
followFeed({}, read, showTrouble, { rest: REST_SECONDS, ownMatches: () => matches });
