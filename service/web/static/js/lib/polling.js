// Keeps a page fresh by asking again.
import { Problem } from "./api.js";

/** `onTrouble` gets the reason why `work` failed, and null once it works again. */
export function poll(seconds, work, onTrouble, { whileHidden = false } = {}) {
  let isWorking = false;
  const ask = async () => {
    if (isWorking) return;
    isWorking = true;
    try {
      await work();
      onTrouble(null);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      onTrouble(problem.message);
    } finally {
      isWorking = false;
    }
  };
  const askIfWanted = () => (whileHidden || !document.hidden) && ask();
  setInterval(askIfWanted, 1000 * seconds);
  document.addEventListener("visibilitychange", askIfWanted);
  return ask();
}
