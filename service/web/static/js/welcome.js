// Exchanges the ticket in the address that the app opened for the director's sign-in.
import { Problem, request } from "./lib/api.js";
import { $ } from "./lib/dom.js";

async function arrive() {
  try {
    const { home } = await request("POST", "/welcome", {
      body: { ticket: location.hash.slice(1) },
    });
    location.replace(home);
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    Object.assign($("#outcome"), { textContent: problem.message, className: "notice bad" });
  }
}

addEventListener("hashchange", arrive);
arrive();
