// The director keeps or revokes the links that a restore suspended.
import { api } from "./lib/api.js";
import { $, $$, h } from "./lib/dom.js";
import { busy, dialog } from "./lib/feedback.js";
import { t } from "./lib/page.js";

const boxesIn = (root) => $$("[name=token]", root);
const ticked = () => $$("[name=token]:checked").map((box) => String(box.value));

function showTicks() {
  for (const all of $$("[data-all]")) {
    all.checked = boxesIn(all.closest("[data-group]")).every((box) => box.checked);
  }
  const count = ticked().length;
  $("#ticked").textContent = t(`Ticked: ${count}`, `已选 ${count} 个`);
  $("#keep").disabled = $("#revoke").disabled = count === 0;
}

/** @param {any} event */
function onTick({ target }) {
  if (target.matches("[data-all]")) {
    for (const box of boxesIn(target.closest("[data-group]"))) box.checked = target.checked;
  }
  showTicks();
}

/** @param {Api.Schema<"TokenReviewBody">} decisions */
async function review(decisions) {
  await api.post("/tokens/review", decisions);
  location.reload();
}

const confirmRevoking = () =>
  dialog({
    title: t("Revoke the ticked links", "撤销所选链接"),
    body: h("p", t("They will never work again.", "撤销后，这些链接将永久失效。")),
    action: t("Revoke", "撤销"),
    danger: true,
    submit: () => review({ revoke: ticked() }),
  });

if ($("#decision")) {
  $("main").addEventListener("change", onTick);
  $("#keep").addEventListener("click", () => busy($("#keep"), () => review({ keep: ticked() })));
  $("#revoke").addEventListener("click", confirmRevoking);
  showTicks();
}
