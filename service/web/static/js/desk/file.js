// The match's case file, which every part of the page reads.
import { api } from "../lib/api.js";
import { MATCH } from "../table/match.js";

export const desk = { file: null, onChange: () => {} };

export async function reload() {
  const file = await api.get(`${MATCH}/case-file`);
  if (desk.file && file.report.version <= desk.file.report.version) return;
  desk.file = file;
  desk.onChange();
}

export const seated = (hand) => desk.file.seating[hand ?? 0] ?? desk.file.seating.at(-1);

/** By seat, substitutes included. */
export const namesIn = (hand) => desk.file.names[hand ?? 0] ?? desk.file.names.at(-1);
