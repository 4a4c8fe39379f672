// Creates a tournament, and goes on to its roster.
import { api } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { page, t } from "../lib/page.js";
import { setupForm } from "./setup_form.js";

async function create(setup) {
  const { id } = await api.post("/tournaments", setup);
  location.assign(`/tournaments/${id}`);
  await new Promise((resolve) => addEventListener("pageshow", resolve)); // no second click
}

$("#new").append(setupForm(page.defaults, t("Create the tournament", "创建赛事"), create));
$("[name=name]").focus();
