import { Problem, request } from "./lib/api.js";
import { $ } from "./lib/dom.js";
import { t } from "./lib/page.js";

const isPrompt = location.pathname !== "/sign-in";

async function signIn(pasted) {
  const token = pasted.replace(/^.*\/sign-in#/s, "").trim();
  try {
    if (!/^[ -~]+$/.test(token)) {
      throw new Problem({
        detail: t("That is not a sign-in link or a token.", "这不是登录链接或令牌。"),
      });
    }
    const headers = { Authorization: `Bearer ${token}` };
    const { home } = await request("POST", "/sign-in", { headers });
    if (isPrompt && location.pathname !== "/") location.reload();
    else location.replace(home);
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    // Only here: Chromium lists an address that was rewritten, but not one that redirected.
    history.replaceState(null, "", location.pathname + location.search);
    $("#refusal").textContent = problem.message;
    $("#refusal").hidden = false;
    $("#token").value = token;
  }
}

function takeFromAddress() {
  const token = location.hash.slice(1);
  if (!isPrompt && token && token !== "main") signIn(token);
}

$("#sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  signIn($("#token").value);
});
addEventListener("hashchange", takeFromAddress);
takeFromAddress();
