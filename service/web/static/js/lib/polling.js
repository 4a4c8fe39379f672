// Keeps a page fresh by asking again, for as long as it is in view.
import { Problem } from "./api.js";

/** `onTrouble` gets the reason why `work` failed, and null once it works again. */
export function poll(seconds, work, onTrouble) {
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
  const askIfSeen = () => document.hidden || ask();
  setInterval(askIfSeen, 1000 * seconds);
  document.addEventListener("visibilitychange", askIfSeen);
  return ask();
}
