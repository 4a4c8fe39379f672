"""A secretary's desk: a club night, through a test client or a real server."""

from tests.support.tournaments.desk import Desk


class Night(Desk):
    @classmethod
    def begin(cls, http, newcomers=0, **setup):
        """`newcomers` is a count or names. `ids` are then theirs, in that order."""
        night = cls(http)
        night.id = night.post("/nights", **setup)["id"]
        names = [f"会员{n:02}" for n in range(newcomers)] if type(newcomers) is int else newcomers
        night.attend(newcomers=[{"name": name} for name in names])
        return night

    @property
    def at(self):
        return f"/nights/{self.id}"

    @property
    def view(self):
        return self.get(self.at)

    def attend(self, **changes):
        return self.post(f"{self.at}/attendance", **changes)

    def seat(self, *tables, **more):
        """The games that start: these tables, or else the proposed ones."""
        wanted = {"tables": tables} if tables else {}
        return self.post(f"{self.at}/tables", **wanted, **more)["games"]

    def finish(self, game, totals=None):
        usual = [9, -3, -6, 0] if len(game["players"]) == 3 else [9, 3, -4, -8]
        return self.post(f"/matches/{game['match']}/paper", totals=totals or usual)

    def close(self, **body):
        return self.post(f"{self.at}/close", **body)
