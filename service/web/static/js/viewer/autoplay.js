// Steps on by itself, and lingers on each outcome.
import { $ } from "../lib/dom.js";
import { showProblem } from "../lib/feedback.js";

const BEATS_AT_AN_OUTCOME = 4;

let autoplay = null;

export function stopPlaying() {
  clearTimeout(autoplay);
  autoplay = null;
  $("#play").setAttribute("aria-pressed", "false");
  $("#did").setAttribute("aria-live", "polite");
}

function play(cursor, beats = 0) {
  $("#play").setAttribute("aria-pressed", "true");
  $("#did").setAttribute("aria-live", "off");
  const mine = setTimeout(
    async () => {
      const wasOver = cursor.state?.result;
      await cursor.step(1).catch((problem) => (stopPlaying(), showProblem(problem)));
      if (autoplay !== mine) return;
      if (cursor.isAtEnd) stopPlaying();
      else play(cursor, cursor.state.result && !wasOver ? BEATS_AT_AN_OUTCOME : 1);
    },
    beats * $("#pace").value,
  );
  autoplay = mine;
}

export const togglePlaying = (cursor) => (autoplay ? stopPlaying() : play(cursor));
