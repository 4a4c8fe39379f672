// Follows anything that answers `?after=VERSION&wait=SECONDS` with a `version`.
import { api, Problem } from "./api.js";
import { showProblem } from "./feedback.js";

const WAIT_SECONDS = 25;
const PAUSE_SECONDS = 2;

const pause = () => new Promise((resolve) => setTimeout(resolve, 1000 * PAUSE_SECONDS));
const shownAgain = () =>
  new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));

/** Awaits `onNews(answer)` for each new version, again if the network failed it. Returns `stop`. */
export function follow(path, version, onNews, onConnection = (_isConnected, _problem) => {}) {
  let isStopped = false;
  let poll = new AbortController();
  // A browser opens six connections to a host, so hidden tabs must not sit on them.
  const letGo = () => poll.abort();
  document.addEventListener("visibilitychange", letGo);
  addEventListener("offline", letGo); // or the poll would wait out its time before it failed
  (async () => {
    let wait = WAIT_SECONDS;
    while (!isStopped) {
      if (document.hidden) await shownAgain();
      poll = new AbortController();
      try {
        const answer = await api.get(
          path,
          { after: version, wait },
          { timeout: wait + 10, signal: poll.signal },
        );
        if (isStopped) return;
        onConnection(true);
        if (answer.version !== version) await onNews(answer);
        else if (wait) await pause(); // a full server answers at once
        [version, wait] = [answer.version, WAIT_SECONDS];
      } catch (problem) {
        if (!(problem instanceof Problem)) throw problem;
        if (poll.signal.aborted) continue;
        onConnection(false, problem);
        if (!problem.isTemporary) return showProblem(problem);
        wait = 0;
        await pause();
      }
    }
  })();
  return () => {
    isStopped = true;
    document.removeEventListener("visibilitychange", letGo);
    removeEventListener("offline", letGo);
    letGo();
  };
}
