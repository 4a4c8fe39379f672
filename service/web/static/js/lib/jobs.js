// Waits for a worker.
import { api } from "../lib/api.js";

const PAUSE_MS = 500;

/** Reads `path` until its job is done or has failed, and gives the last answer. */
export async function untilEnded(path, onProgress) {
  for (;;) {
    const job = await api.get(path).catch((problem) => {
      if (!problem.isTemporary) throw problem;
    });
    if (job?.status === "done" || job?.status === "failed") return job;
    if (job) onProgress(job.progress);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}
