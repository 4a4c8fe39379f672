// Creates a tournament, and goes on to its roster.
import { api } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { page, t } from "../lib/page.js";
import { draftedSetupForm } from "./setup_draft.js";

let created;

/** @param {Api.Schema<"NewTournamentBody">} setup */
async function save(setup) {
  created = await api.post("/tournaments", setup);
}

async function onSaved() {
  location.assign(`/tournaments/${created.id}`);
  await new Promise((resolve) => addEventListener("pageshow", resolve)); // no second click
}

const words = t("Create the tournament", "创建赛事");
$("#new").append(draftedSetupForm({ saved: () => page.defaults, words, save, onSaved }));
$("[name=name]").focus();
