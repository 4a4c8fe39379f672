// Waits for a worker.
import { api } from "../lib/api.js";
import { t } from "../lib/page.js";

const PAUSE_MS = 500;
const NO_ANSWER = t("The service does not answer. Trying again…", "服务暂时没有响应，正在重试…");

/**
 * Reads `path` until its job is done or has failed, and gives the last answer.
 * `onProgress(fraction, trouble)` gets words for the trouble while the service does not answer.
 */
export async function untilEnded(path, onProgress) {
  let progress = 0;
  for (;;) {
    try {
      const job = await api.get(path);
      if (job.status === "done" || job.status === "failed") return job;
      onProgress((progress = job.progress));
    } catch (problem) {
      if (!problem.isTemporary) throw problem;
      onProgress(progress, NO_ANSWER);
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}
