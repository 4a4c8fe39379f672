// Changes the setup of a tournament that exists.
import { h } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { check, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { notice } from "../lib/parts.js";
import { draftedSetupForm } from "./setup_draft.js";
import { change, tournament } from "./state.js";

/** @param {Partial<Api.Schema<"NewTournamentBody">>} changes */
const save = (_, form, changes) =>
  change("patch", "", { ...changes, rescore: "rescore" in valuesOf(form) });

export function setupSection() {
  const hasBegun = tournament.round > 0;
  const rescore = check(
    t("Give opened rounds these ranking points too", "已开始的轮次也按新名次分计算"),
    { name: "rescore" },
  );
  const element = h(
    "div.stack",
    hasBegun &&
      notice(
        "warn",
        t(
          "Rounds already opened keep the rules they were opened with.",
          "已经开始的轮次仍按开始时的规则计分。",
        ),
      ),
    draftedSetupForm({
      saved: () => tournament.setup,
      words: t("Save the setup", "保存设置"),
      save,
      onSaved: () => toast(t("The setup is saved.", "设置已保存。")),
      extra: hasBegun && rescore,
    }),
  );
  return { element };
}
