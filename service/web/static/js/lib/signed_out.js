// Takes a page off the screen once the token that it acts as is signed out or revoked.
import { api, Problem, secondsSinceAnswer } from "./api.js";
import { page } from "./page.js";
import { tryStorage } from "./storage.js";

const QUIET_SECONDS = 10;
const LAST_SIGN_OUT = "caishen-signed-out";

// Where storage is blocked, a tab finds out by asking the service.
const lastSignOut = () => tryStorage(() => localStorage.getItem(LAST_SIGN_OUT));

/** Tells the browser's other tabs at once. */
export function announceSignOut(author) {
  tryStorage(() => localStorage.setItem(LAST_SIGN_OUT, `${author} ${Date.now()}`));
}

let isLeaving = false;

/** Several requests are refused at once, and each new navigation would cancel the one before. */
function leave() {
  if (isLeaving) return;
  isLeaving = true;
  document.documentElement.style.display = "none";
  location.replace("/sign-in?ended");
}

/** A refusal fires "signed-out", and any other trouble is for the page itself to report. */
function ask() {
  api.get("/me").catch((problem) => {
    if (!(problem instanceof Problem)) throw problem;
  });
}

export function leaveOnSignOut() {
  const known = lastSignOut();
  const check = () => {
    const latest = lastSignOut();
    if (latest !== known && latest?.startsWith(`${page.caller.author} `)) leave();
    else if (!document.hidden && secondsSinceAnswer() >= QUIET_SECONDS) ask();
  };
  addEventListener("signed-out", leave);
  addEventListener("storage", check);
  addEventListener("pageshow", check);
  document.addEventListener("visibilitychange", check);
  setInterval(check, (1000 * QUIET_SECONDS) / 2);
}
