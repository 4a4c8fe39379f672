// Gives the viewer the API's answers from a match that the service packed into this file.
import { Problem } from "../lib/api.js";
import { t } from "../lib/page.js";
import { inflate } from "./inflate.js";
import { patched, unfolded } from "./patches.js";

const NOT_HERE = t("That is not in this file.", "本文件中没有这项内容。");
const refusal = (detail) => new Problem({ status: 404, code: "not_in_file", detail });

/** What an onlooker saw, with one seat's own tiles and moves put back. */
function throughSeat(state, unseen, seat) {
  const isYetToBeDealt = unseen.concealed[seat] < state.concealed[seat];
  if (isYetToBeDealt) return unseen;
  const own = (part) => unseen[part].map((each, at) => (at === seat ? state[part][at] : each));
  return {
    ...unseen,
    hands: own("hands"),
    melds: own("melds"),
    drawn: (state.last_mover === seat ? state : unseen).drawn,
    did: (state.event.seat === seat ? state : unseen).did,
  };
}

/** A function that stands in for `api.get`. `packed` is in Base64. */
export function answersFrom(packed) {
  const { report, lineup, hands } = JSON.parse(new TextDecoder().decode(inflate(atob(packed))));

  function handAt(hand) {
    const found = hands[hand];
    if (!found?.steps) throw refusal(found?.refusal ?? NOT_HERE);
    return found;
  }

  function handSteps(hand, seat) {
    const { steps: patches, unseen, explanation } = handAt(hand);
    const steps = unfolded(patches).map((state, at) =>
      seat === null ? state : throughSeat(state, patched(state, unseen[at]), seat),
    );
    return { hand, hands: report.hands.length, version: report.version, steps, explanation };
  }

  function stateAt({ step, index = 0 }) {
    const found = hands
      .flatMap(({ steps = [] }) => unfolded(steps))
      .find((state) => state.step === Number(step) && state.index === Number(index));
    if (!found) throw refusal(NOT_HERE);
    return found;
  }

  return async (path, query) => {
    const [subject, hand, part] = path.split("/").slice(3);
    if (subject === "report") return report;
    if (subject === "lineup") return lineup;
    if (subject === "state") return stateAt(query);
    if (subject === "hands" && !part) return handSteps(Number(hand), query?.seat ?? null);
    if (part === "hints") return { steps: unfolded(handAt(hand).hints) };
    throw refusal(NOT_HERE);
  };
}
