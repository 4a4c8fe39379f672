// What every template may hold: the language switch, who is acting, times and a print button.
import { Problem, request } from "./lib/api.js";
import { $, $$ } from "./lib/dom.js";
import { busy, showProblem } from "./lib/feedback.js";
import { page, when } from "./lib/page.js";
import { announceSignOut, leaveOnSignOut } from "./lib/signed_out.js";

const YEAR_SECONDS = 365 * 86400;

function setCookie(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

$("#language")?.addEventListener("click", () => {
  setCookie("caishen-lang", $("#language").value);
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  location.reload();
});

// Each tab stays the person that it was opened as, whoever is chosen in another meanwhile.
const { cookie: choiceCookie, chosen } = $(".account")?.dataset ?? {};
let keepsChoice = Boolean(chosen) && !$("#sign-in");
function keepChoice() {
  const holdsSeveral = document.cookie.includes(`${choiceCookie}=`);
  if (keepsChoice && holdsSeveral && !document.hidden) setCookie(choiceCookie, chosen);
}
for (const name of ["visibilitychange", "focus", "pointerdown", "beforeunload"]) {
  addEventListener(name, keepChoice, { capture: true });
}

for (const button of $$("[data-sign-out]")) {
  button.addEventListener("click", () =>
    busy(button, async () => {
      keepsChoice = false;
      await request("POST", "/sign-out", { query: { author: button.dataset.signOut } });
      announceSignOut(button.dataset.signOut);
      location.assign("/sign-in");
    }),
  );
}

document.addEventListener("click", (event) => {
  if (!event.composedPath().includes($(".account"))) $(".account")?.removeAttribute("open");
});

for (const time of $$("time")) time.textContent = when(time.dateTime);
$("#print")?.addEventListener("click", () => print());

addEventListener("unhandledrejection", ({ reason }) => {
  if (reason instanceof Problem) showProblem(reason);
});
if (page.caller.role !== "public" && location.pathname !== "/sign-in") leaveOnSignOut();
