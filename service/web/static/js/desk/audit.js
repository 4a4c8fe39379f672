// The audit report: its times in the reader's zone, and its print button.
import { $, $$ } from "../lib/dom.js";
import { when } from "../lib/page.js";

for (const time of $$("time")) time.textContent = when(time.dateTime);
$("#print").addEventListener("click", () => print());
