"""A season, folded from its events."""

from collections.abc import Sequence

from events import season as s


class Season:
    """Never changed once made. Step N is `events[N - 1]`, and the first is `Configured`.

    `editions` are by step. `pins` are the versions of other streams that the latest comes from.
    """

    def __init__(self, season_id: str, events: Sequence[s.SeasonEvent]) -> None:
        first = events[0]
        assert isinstance(first, s.Configured)
        self.id = season_id
        self.events = events
        self.terms = first.terms
        self.removed = False
        self.finals: list[s.Seeded] = []
        self.editions: dict[int, s.Edition] = {}
        self.latest_edition: s.Edition | None = None
        self.pins: dict[str, s.Pin] = {}
        for step, event in enumerate(events, 1):
            match event:
                case s.Configured():
                    self.terms = event.terms
                case s.Removed():
                    self.removed = True
                case s.Seeded():
                    self.finals.append(event)
                case s.Edition():
                    self.editions[step] = self.latest_edition = event
                    self.pins |= {pin.stream: pin for pin in event.pins}
