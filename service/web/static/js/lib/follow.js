// Follows anything that answers `?after=VERSION&wait=SECONDS` with a `version`.
import { api } from "./api.js";
import { showProblem } from "./feedback.js";

const WAIT_SECONDS = 25;
const PAUSE_SECONDS = 2;

const pause = () => new Promise((resolve) => setTimeout(resolve, 1000 * PAUSE_SECONDS));

/** Awaits `onNews(answer)` for each new version, again if the network failed it. Returns `stop`. */
export function follow(path, version, onNews, onConnection = () => {}) {
  let isStopped = false;
  (async () => {
    let wait = WAIT_SECONDS;
    while (!isStopped) {
      try {
        const answer = await api.get(path, { after: version, wait }, { timeout: wait + 10 });
        if (isStopped) return;
        onConnection(true);
        if (answer.version !== version) await onNews(answer);
        else if (wait) await pause(); // a full server answers at once
        [version, wait] = [answer.version, WAIT_SECONDS];
      } catch (problem) {
        onConnection(false);
        if (!problem.isTemporary) return showProblem(problem);
        wait = 0;
        await pause();
      }
    }
  })();
  return () => {
    isStopped = true;
  };
}
