// The edits of an amendment: each picks a step, and replaces it, adds after it or removes it.
import { api } from "../lib/api.js";
import { $, $$, h, icon } from "../lib/dom.js";
import { showProblem } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { findLast } from "../lib/values.js";
import { handPhotos } from "../photos/gallery.js";
import { choice } from "../table/fields.js";
import { MATCH, stepLabel } from "../table/match.js";
import { composer } from "./composer.js";
import { depending } from "./depending.js";

const OPERATIONS = [
  ["replace", t("Replace it", "替换这一步")],
  ["insert", t("Insert after it", "在它之后插入")],
  ["remove", t("Remove it", "删除这一步")],
];
const NOT_PLAY = [
  "dispute",
  "ruling",
  "undo",
  "late",
  "confirm",
  "evidence",
  "substitution",
  "photo",
  "recording",
];

const changed = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

function edit(states, outcome, { first, op: firstOp = "replace" }, onRemove) {
  const label = (state) => `${stepLabel(state)}　${state.did}`;
  const at = choice(
    t("Step", "哪一步"),
    states.map((state) => [state, label(state)]),
    first,
  );
  const operation = choice(t("Change", "怎么改"), OPERATIONS, firstOp);
  const { body, read } = depending([at, operation], (state, op) => {
    const { step, index, event, players: names, wildcard } = state;
    const was = op === "replace" ? event : { seat: event.seat };
    const made = op === "remove" ? null : composer({ was, names, wildcard, outcome });
    return {
      body: made?.body,
      read: () => ({ op, step, index, events: made ? [made.read()] : [] }),
    };
  });
  const drop =
    onRemove &&
    h(
      "button.quiet.small",
      { type: "button", onclick: onRemove },
      t("Drop this change", "去掉这处更正"),
    );
  return Object.assign(h("fieldset.edit.stack.tight", body, drop), { read });
}

/** `about` is the step and index to start at, if they are in this hand, any finding and `op`. */
export function editFields(hand, about) {
  const list = h("div.stack.tight");
  const element = h(
    "div.stack.tight",
    hand ? handPhotos(hand, "picker", { isLarge: true }) : null,
    list,
  );
  const start = ({ steps, explanation }) => {
    const states = steps.filter((each) => !each.removed_by && !NOT_PLAY.includes(each.event.type));
    const ending = findLast(states, ({ event }) => ["result", "win"].includes(event.type));
    const named = states.find(({ step, index }) => step === about.step && index === about.index);
    // A dispute of a whole hand also names its start, but a flag there is about the dealer.
    const vague = ["score", "incident", ...(about.finding ? [] : ["hand"])];
    const isVague = !named || vague.includes(named.event.type);
    const first = (isVague && ending) || named;
    const another = () => {
      const added = edit(states, explanation.result, { first }, () => [
        added.remove(),
        changed(list),
      ]);
      list.append(added);
      $("select", added).focus();
      changed(list);
    };
    list.append(edit(states, explanation.result, { first, op: about.op }));
    element.append(
      h(
        "button.small",
        { type: "button", onclick: another },
        icon("plus"),
        t("Another change", "再加一处更正"),
      ),
    );
    changed(list);
  };
  if (hand) api.get(`${MATCH}/hands/${hand}`).then(start, showProblem);
  return Object.assign(element, {
    read: () => $$("fieldset.edit", list).map((each) => each.read()),
  });
}
