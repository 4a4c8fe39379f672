// In WeChat this page says how to leave. In the browser that it is passed to, it signs in.
import { Problem, request } from "./lib/api.js";
import { $ } from "./lib/dom.js";

async function arrive() {
  const body = { ticket: location.hash.slice(1) };
  const { address, file_name: fileName } = await request("POST", "/hand-over", { body });
  if (fileName === null) return location.replace(address);
  history.replaceState(null, "", location.pathname);
  Object.assign($("#file"), { href: address, download: fileName });
  $("#arrived").hidden = false;
}

if ($("#back")) {
  $("#back").addEventListener("click", () => history.back());
} else {
  arrive().catch((problem) => {
    if (!(problem instanceof Problem)) throw problem;
    Object.assign($("#refusal"), { textContent: problem.message, hidden: false });
  });
}
