// Gives each step of an entry a place in the browser's history, so that Back steps back.

const depthNow = () => history.state?.depth ?? 0;

/** `onBack(depth)` hears of the Back button. Call the result whenever `depthOf()` has changed. */
export function followSteps(depthOf, onBack) {
  let isRewinding = false;
  function keepUp() {
    if (isRewinding) return;
    isRewinding = depthNow() > depthOf();
    if (isRewinding) history.go(depthOf() - depthNow());
    for (let depth = depthNow(); depth < depthOf(); depth++) {
      history.pushState({ depth: depth + 1 }, "");
    }
  }
  addEventListener("popstate", () => {
    if (!isRewinding && depthNow() < depthOf()) onBack(depthNow());
    isRewinding = false;
    keepUp();
  });
  history.replaceState(null, ""); // a page that is loaded in mid-entry starts at its home screen
  return keepUp;
}
