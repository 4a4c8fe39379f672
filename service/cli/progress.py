"""Shows how far long work has got, on standard error. Quick work shows nothing."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

QUIET_SECONDS = 0.5
LOGGED_EVERY_SECONDS = 5.0


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with how much of `total` is done."""
    on_terminal = sys.stderr.isatty()
    due = time.monotonic() + (QUIET_SECONDS if on_terminal else LOGGED_EVERY_SECONDS)
    draw: Callable[[int], None] | None = None

    def advance(done: int) -> None:
        nonlocal due, draw
        if time.monotonic() < due:
            return
        if on_terminal:
            draw = draw or _bar(stack, title, total)
            draw(done)
        else:
            due = time.monotonic() + LOGGED_EVERY_SECONDS
            print(f"{title} {done / max(total, 1):.0%}", file=sys.stderr)

    with ExitStack() as stack:
        yield advance


def _bar(stack: ExitStack, title: str, total: int) -> Callable[[int], None]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, soft_wrap=True)
    bar = Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty())
    task = stack.enter_context(bar).add_task(title, total=total)
    return lambda done: bar.update(task, completed=done)
