// The match's case file, which every part of the page reads.
import { api } from "../lib/api.js";
import { last } from "../lib/values.js";
import { MATCH } from "../table/match.js";

/** @type {{ file: any, onChange: () => void }} */
export const desk = { file: null, onChange: () => {} };

export async function reload() {
  const file = await api.get(`${MATCH}/case-file`);
  if (desk.file && file.report.version <= desk.file.report.version) return;
  desk.file = file;
  desk.onChange();
}

export const seated = (hand) => desk.file.seating[hand ?? 0] ?? last(desk.file.seating);

/** By seat, substitutes included. */
export const namesIn = (hand) => desk.file.names[hand ?? 0] ?? last(desk.file.names);
