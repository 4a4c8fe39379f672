// Calls the JSON API as the token that this page was rendered for.
import { $$ } from "./dom.js";
import { page, t } from "./page.js";

const PREFIX = "/api/v1";
const TIMEOUT_SECONDS = 30;
const STARTING_MS = 1000;
export const MAX_PAGE_SIZE = 500;

/** `message` is for the user. `status` is 0 where the service was not reached. */
export class Problem extends Error {
  constructor(body) {
    super(body.detail);
    this.name = "Problem";
    this.status = body.status;
    this.code = body.code;
    Object.assign(this, body);
  }

  get isTemporary() {
    const isSuspended = this.code === "token_suspended"; // until the director has reviewed it
    return this.status === 0 || this.status === 429 || this.status >= 500 || isSuspended;
  }
}

const UNREACHABLE = {
  status: 0,
  code: "unreachable",
  // On the app's own computer, the Wi-Fi is never the cause.
  detail: page.isAtApp
    ? t(
        "Caishen cannot be reached. Double-click it to start it again: what was saved is safe.",
        "连不上财神。请再次双击财神图标重新启动，已保存的记录都在。",
      )
    : t(
        "Caishen cannot be reached. Check the Wi-Fi and try again.",
        "连不上服务器，请检查 Wi-Fi 后重试。",
      ),
};

let answeredAt = Date.now();
export const secondsSinceAnswer = () => Math.abs(Date.now() - answeredAt) / 1000;

const signedIn = {};
/** For a page that is given a token, in place of the browser's sign-in. */
export const useToken = (token) => Object.assign(signedIn, { Authorization: `Bearer ${token}` });

export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function withQuery(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/**
 * A File or FormData goes as it is, and any other `body` as JSON.
 * @type {(method: string, url: string, options?: any) => Promise<any>}
 */
export function request(
  method,
  url,
  { body, query, key, headers, timeout, signal, onProgress } = {},
) {
  const isUpload = body instanceof Blob || body instanceof FormData;
  const all = {
    Accept: "application/json",
    "Caishen-As": page.caller.author,
    ...signedIn,
    ...headers,
  };
  if (method !== "GET") inlined.clear();
  if (key) all["Idempotency-Key"] = key;
  if (body !== undefined && !isUpload) all["Content-Type"] = "application/json";
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest(); // fetch cannot report an upload's progress
    call.open(method, withQuery(url, query));
    call.responseType = "json";
    call.timeout = 1000 * (timeout ?? (isUpload ? 0 : TIMEOUT_SECONDS));
    Object.entries(all).forEach((header) => call.setRequestHeader(...header));
    if (onProgress) call.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    signal?.addEventListener("abort", () => call.abort());
    call.onloadend = () => {
      const { status, response } = call;
      // A venue's Wi-Fi portal answers 200 with its own page, which must not pass for success.
      const isOurs = call.getResponseHeader("X-Request-Id") !== null;
      if (isOurs) answeredAt = Date.now();
      if (isOurs && response?.code === "signed_out") dispatchEvent(new Event("signed-out"));
      if (isOurs && status < 300) resolve(response);
      else reject(new Problem(isOurs && response?.detail ? response : UNREACHABLE));
    };
    call.send(isUpload ? body : JSON.stringify(body));
  });
}

// The keys of posts that got no clear answer, so that trying one again cannot store it twice.
const unanswered = new Map();

/** @type {(path: string, ...rest: any[]) => Promise<any>} */
async function post(path, body, options = {}) {
  const isUpload = body instanceof Blob || body instanceof FormData;
  const attempt = isUpload ? body : JSON.stringify([path, options.query, body]);
  const key = options.key ?? unanswered.get(attempt) ?? newKey();
  unanswered.delete(attempt);
  try {
    return await request("POST", PREFIX + path, { ...options, body, key });
  } catch (problem) {
    if (problem.isTemporary) unanswered.set(attempt, key);
    throw problem;
  }
}

// Answers that came with the page. Each serves once, and only while the page is starting.
const inlined = new Map(
  $$("script[data-answer]").map((script) => [script.dataset.answer, script.textContent]),
);
setTimeout(() => inlined.clear(), STARTING_MS);

/** @type {(path: string, query?: any, options?: any) => Promise<any>} */
async function get(path, query, options) {
  const url = withQuery(PREFIX + path, query);
  const answer = inlined.get(url);
  inlined.delete(url);
  if (answer) return JSON.parse(answer);
  const fresh = await request("GET", url, options);
  if (query?.wait !== undefined) inlined.clear(); // a long poll's news may have outdated them
  return fresh;
}

/** @type {(method: string) => any} */
const sender = (method) => (path, body, options) =>
  request(method, PREFIX + path, { ...options, body });

/** `make lint` checks each body against openapi.yaml. */
export const api = {
  url: (path, query) => withQuery(PREFIX + path, query),
  get,
  /** @type {Api.Send<"post">} */
  post,
  /** @type {Api.Send<"put">} */
  put: sender("PUT"),
  /** @type {Api.Send<"patch">} */
  patch: sender("PATCH"),
  delete: (path, options) => request("DELETE", PREFIX + path, options),
};
