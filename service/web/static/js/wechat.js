// WeChat can neither download nor print, so such a tap leads to the phone's own browser.
import { request } from "./lib/api.js";
import { showProblem } from "./lib/feedback.js";
import { language } from "./lib/page.js";

// A photo opens in a new tab, which WeChat can show. A link that waits for its file clicks another.
const DOWNLOADS = "a[download], a[href^='/api/']:not([target]):not([data-waits])";
const PAGE_OPENERS = "#print, [data-open-in-browser]";

/** @param {any} event */
async function handOver(event) {
  const link = event.target.closest(DOWNLOADS);
  if (!link && !event.target.closest(PAGE_OPENERS)) return;
  event.preventDefault();
  event.stopPropagation();
  const { pathname, search, hash } = link ?? location;
  const body = { address: pathname + search + hash, file_name: link?.download };
  const { ticket } = await request("POST", "/hand-over/tickets", { body });
  location.assign(`/hand-over?lang=${language}#${ticket}`);
}

document.addEventListener("click", (event) => handOver(event).catch(showProblem), true);
