"""Times a step in the replay viewer: from the click until the browser has painted that frame."""

import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.pages.browsing import SIZES, Visitors, launch
from tests.support.pages.games import Game, simulated
from tests.support.serving import DIRECTOR_TOKEN, Process

# A message posted from an animation frame arrives once its style, layout and paint are done.
TIME_STEPS = """async (count) => {
    const times = [];
    for (const id of ["#next", "#previous"]) {
        for (let step = 0; step < count; step++) {
            await new Promise(requestAnimationFrame);
            const started = performance.now();
            document.querySelector(id).click();
            const { port1, port2 } = new MessageChannel();
            await new Promise((resolve) => { port1.onmessage = resolve; port2.postMessage(0); });
            times.push(performance.now() - started);
        }
    }
    return times;
}"""


def measure(page, steps):
    """Processor time means something on a busy machine too. The process's includes rastering."""
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")

    def seconds():
        return {m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]}

    before, times, after = seconds(), page.evaluate(TIME_STEPS, steps - 1), seconds()
    thread, process = (
        1000 * (after[name] - before[name]) / len(times) for name in ("ThreadTime", "ProcessTime")
    )
    return (
        f"{len(times)} steps, {sum('/steps?' not in url for url in requests)} requests; "
        f"median {statistics.median(times):.1f} ms, "
        f"p95 {statistics.quantiles(times, n=20)[-1]:.1f} ms; "
        f"mean processor time {thread:.1f} ms on the main thread, {process:.1f} ms in the process"
    )


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Process(Path(folder), "serve")) as server,
        sync_playwright() as playwright,
    ):
        game, visit = Game(server, simulated(hands=8)), Visitors(launch(playwright), server)
        steps = max((game.get(f"/hands/{hand}")["steps"] for hand in range(1, 9)), key=len)
        for size in SIZES:
            for hints in ("", "&hints=1"):
                page = visit(f"{game.path}?step={steps[0]['step']}{hints}", DIRECTOR_TOKEN, size)
                page.locator("#place").get_by_text("Step").wait_for()
                page.wait_for_timeout(2000)  # for the neighbouring hands
                print(f"{size}{' with hints' if hints else ''}: {measure(page, len(steps))}")
                page.context.close()
