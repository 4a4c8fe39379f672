// Where a member's page leads for one of their events.
import { h } from "../lib/dom.js";

/** A ledger has no page for members. */
export function eventLink(kind, event, player, name) {
  const href = { night: `/nights/${event}`, tournament: `/tournaments/${event}/players/${player}` };
  return href[kind] ? h("a", { href: href[kind] }, name) : name;
}
