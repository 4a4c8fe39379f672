// What every template may hold: the language switch, signing out, times and a print button.
import { Problem, request } from "./lib/api.js";
import { $, $$ } from "./lib/dom.js";
import { busy, showProblem } from "./lib/feedback.js";
import { page, when } from "./lib/page.js";
import { announceSignOut, leaveOnSignOut } from "./lib/signed_out.js";

const YEAR_SECONDS = 365 * 86400;

$("#language")?.addEventListener("click", () => {
  document.cookie = `caishen-lang=${$("#language").value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  location.reload();
});

for (const button of $$("[data-sign-out]")) {
  button.addEventListener("click", () =>
    busy(button, async () => {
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
