// A round's clock. It runs on from the server's reading, so a wrong device clock does no harm.
import { $$, h } from "../lib/dom.js";
import { t } from "../lib/page.js";

const LAST_SECONDS = 300;
const painters = new WeakMap();
setInterval(() => $$(".clock").forEach((face) => painters.get(face)()), 250);

function caption(clock, left) {
  if (left <= 0) return t("Time. Finish this hand", "时间到，打完本局");
  if (clock.running) return t("Time left", "剩余时间");
  return clock.started ? t("Paused", "已暂停") : t("Not started", "尚未计时");
}

/** `readAt` is `Date.now()` at the time when `clock` came from the server. */
export function timeLeft(clock, readAt, extraMinutes = 0) {
  const passed = clock.running ? (Date.now() - readAt) / 1000 : 0;
  const left = Math.max(0, Math.ceil(clock.seconds_left + 60 * extraMinutes - passed));
  const parts = [Math.floor(left / 60), left % 60];
  return { left, digits: parts.map((part) => String(part).padStart(2, "0")).join(":") };
}

export function clockFace(clock, readAt, extraMinutes) {
  const [figure, words] = [h("b"), h("span")];
  const face = h("div.clock", { role: "timer" }, figure, words);
  const paint = () => {
    const { left, digits } = timeLeft(clock, readAt, extraMinutes);
    figure.textContent = digits;
    words.textContent = caption(clock, left);
    face.classList.toggle("late", left <= LAST_SECONDS);
  };
  painters.set(face, paint);
  paint();
  return face;
}
