"""A table's phone, and the edits of an amendment."""

from tests.support.matches.tables import accepted


def try_entry(table, event, **body):
    return table.recorder.post("/entries", expected_version=table.version, event=event, **body)


def enter(table, *events):
    for event in events:
        accepted(try_entry(table, event))


def figures(table):
    return [hand["official"] for hand in table.report["hands"]]


def step_of(table, kind, hand=1):
    """The step and index of the hand's last event of that type."""
    states = table.read(f"/hands/{hand}")["steps"]
    [*_, found] = [s for s in states if s["event"]["type"] == kind and not s["removed_by"]]
    return {"step": found["step"], "index": found["index"]}


def replacing(table, kind, hand, *events):
    return [
        {"op": "replace" if events else "remove", **step_of(table, kind, hand), "events": events}
    ]
