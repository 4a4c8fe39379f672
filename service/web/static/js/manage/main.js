// The director's page of backups, and of the app's own controls.
import { api } from "../lib/api.js";
import { $, fill } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { poll } from "../lib/polling.js";
import { redrawIfUnlike } from "../lib/redraw.js";
import { programCards } from "../programs/cards.js";
import { phonesCard, stopCard } from "./app.js";
import { backupsCard } from "./backups.js";
import { restoreCard } from "./restore.js";

const POLL_SECONDS = 5;
let isStopped = false;

async function refresh() {
  if (isStopped) return;
  const [kept, app] = await Promise.all([api.get("/backups"), page.is_app && api.get("/app")]);
  if (isStopped) return;
  redrawIfUnlike($("#phones"), app && phonesCard(app, refresh));
  redrawIfUnlike($("#restore"), restoreCard(kept.restore_refusal, app));
  redrawIfUnlike($("#backups"), backupsCard(kept, refresh));
  redrawIfUnlike($("#stop"), app && stopCard(() => (isStopped = true)));
}

// A restore changes the cookie, which a request that is already on its way would lack.
const refreshUnlessBusy = () => $("dialog[open]") ?? refresh();

fill($("#programs"), programCards());
poll(POLL_SECONDS, refreshUnlessBusy, (trouble) => {
  if (!isStopped) Object.assign($("#trouble"), { textContent: trouble, hidden: !trouble });
});
