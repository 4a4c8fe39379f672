// The API's tour, with the types that `openapi-typescript` made from openapi.yaml.
// Set SERVER to the service's address and TOKEN to the director's token.
import createClient from "openapi-fetch";
import type { components, paths } from "./caishen.js";

declare const process: { env: Record<string, string> };
type Client = ReturnType<typeof connect>;
type Events = components["schemas"]["NewEventsBody"]["events"];

const players = ["甲", "乙", "丙", "丁"];
const connect = (token: string) =>
  createClient<paths>({
    baseUrl: process.env.SERVER,
    headers: { Authorization: `Bearer ${token}` },
  });
const show = (value: unknown) =>
  console.log(typeof value === "string" ? value : JSON.stringify(value));

async function answer<Data>(call: Promise<{ data?: Data; error?: unknown }>) {
  const { data, error } = await call;
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

const append = (client: Client, match_id: string, expected_version: number, events: Events) =>
  client.POST("/api/v1/matches/{match_id}/events", {
    params: { path: { match_id } },
    body: { expected_version, events },
  });

const stateOf = (client: Client, match_id: string, query: { step?: number; index?: number } = {}) =>
  answer(client.GET("/api/v1/matches/{match_id}/state", { params: { path: { match_id }, query } }));

async function record(client: Client) {
  const created = client.POST("/api/v1/matches", { body: { players, rules: { preset: "club" } } });
  const path = { match_id: (await answer(created)).id };
  const { version, findings } = await answer(
    client.POST("/api/v1/matches/{match_id}/events", {
      params: { path, header: { "Idempotency-Key": "hand-1" } },
      body: {
        expected_version: 1,
        events: [
          { type: "hand", dealer: 0 },
          { type: "result", winner: 2, baotou: true },
          { type: "score", payments: [-2, -1, 4, -1] },
        ],
      },
    }),
  );
  show([version, ...findings.map((finding) => finding.code)]);
  const { verdict, totals, official_totals } = await answer(
    client.GET("/api/v1/matches/{match_id}/report", { params: { path } }),
  );
  show({ verdict, totals, official_totals });
  return path.match_id;
}

async function submit(client: Client, match_id: string) {
  const { events } = await answer(
    client.GET("/api/v1/matches/{match_id}/events", { params: { path: { match_id } } }),
  );
  let submission = await answer(
    client.POST("/api/v1/submissions", {
      body: events.map((event) => JSON.stringify(event)).join("\n"),
      bodySerializer: (file) => file,
      headers: { "Content-Type": "application/octet-stream" },
    }),
  );
  const params = { path: { submission_id: submission.id } };
  while (["queued", "running"].includes(submission.status)) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    submission = await answer(client.GET("/api/v1/submissions/{submission_id}", { params }));
  }
  const { transfers } = await answer(
    client.GET("/api/v1/matches/{match_id}/hands/{hand}/explanation", {
      params: { path: { match_id: submission.matches[0], hand: 1 } },
    }),
  );
  show(transfers[0].text);
}

async function step(client: Client, match_id: string) {
  const { did, jumps } = await stateOf(client, match_id, { step: 3 });
  show({ did, next: jumps.next.finding?.step });
  const { steps } = await answer(
    client.GET("/api/v1/matches/{match_id}/hands/{hand}", {
      params: { path: { match_id, hand: 1 }, query: { lang: "zh" } },
    }),
  );
  show(steps[0].did);
}

async function deal(client: Client) {
  const created = client.POST("/api/v1/matches", { body: { players, dealing: "service" } });
  const { id, seat_tokens } = await answer(created);
  const seat = connect(seat_tokens[(await stateOf(client, id)).dealer!]!);
  const state = await stateOf(seat, id);
  show([state.hands.flatMap((hand) => (hand ? [hand.length] : [])), state.wall, state.seed]);
  const move = state.legal_actions.slice(-1);
  const { version } = await answer(append(seat, id, state.version, move));
  show(version);

  const { error: late } = await append(seat, id, state.version, move);
  show([late?.status, late?.code, late?.version]);
  const { error: again } = await append(seat, id, version, move);
  show([again?.status, again?.code]);
}

async function meetLimits(client: Client, match_id: string) {
  const { error: empty } = await append(client, match_id, 4, []);
  show([empty?.code, Object.keys(empty?.errors ?? {})]);
  const passes: Events = Array.from({ length: 10_001 }, () => ({ type: "pass", seat: 0 }));
  show((await append(client, match_id, 4, passes)).error?.status);
  const params = { path: { match_id } };
  show((await answer(client.GET("/api/v1/matches/{match_id}", { params }))).version);
}

async function referee(client: Client, match_id: string) {
  const params = { path: { match_id } };
  const { step: dispute } = await answer(
    client.POST("/api/v1/matches/{match_id}/disputes", {
      params,
      body: { hand: 1, reason: "这局是爆头" },
    }),
  );
  const { explanation } = await answer(
    client.GET("/api/v1/matches/{match_id}/disputes/{step}", {
      params: { path: { match_id, step: dispute! } },
    }),
  );
  show(explanation?.slip?.text);
  const body = { kind: "adopt_computed", dispute: dispute!, reason: "漏算爆头" } as const;
  const effect = await answer(
    client.POST("/api/v1/matches/{match_id}/rulings/preview", { params, body }),
  );
  show([effect.official_totals_before, effect.official_totals]);
  const ruled = await answer(client.POST("/api/v1/matches/{match_id}/rulings", { params, body }));
  show({ step: ruled.step, provisional: ruled.provisional });

  const events: Events = [{ type: "result", winner: 2, baotou: true, links: [[2, 1]] }];
  const amended = await answer(
    client.POST("/api/v1/matches/{match_id}/rulings", {
      params,
      body: { kind: "amend", reason: "乙承包", edits: [{ op: "replace", step: 3, events }] },
    }),
  );
  show([amended.step, amended.official_totals]);
  show((await stateOf(client, match_id, { step: 3 })).removed_by);
  const { event } = await stateOf(client, match_id, { step: 7, index: 1 });
  show(event?.type === "result" && event.links);
}

const director = connect(process.env.TOKEN);
const recorded = await record(director);
await submit(director, recorded);
await step(director, recorded);
await deal(director);
await meetLimits(director, recorded);
await referee(director, recorded);
