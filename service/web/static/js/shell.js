// What every template may hold: the language switch, signing out, times and a print button.
import { request } from "./lib/api.js";
import { $, $$ } from "./lib/dom.js";
import { busy } from "./lib/feedback.js";
import { when } from "./lib/page.js";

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
      location.assign("/sign-in");
    }),
  );
}

document.addEventListener("click", (event) => {
  if (!event.composedPath().includes($(".account"))) $(".account")?.removeAttribute("open");
});

for (const time of $$("time")) time.textContent = when(time.dateTime);
$("#print")?.addEventListener("click", () => print());
