"""The season routes, from a director's desk."""

from tests.support.tournaments.desk import Desk

YEAR = {"from": "2025-01-01", "to": "2025-12-31"}


class SeasonDesk(Desk):
    """A path with no leading slash is under the season."""

    @classmethod
    def start(cls, http, **terms):
        return cls(http, Desk(http).post("/seasons", **{"name": "示例赛季", **YEAR, **terms})["id"])

    def as_(self, token):
        return SeasonDesk(self.http, self.id, token)

    def send(self, method, path, **arguments):
        own = f"/seasons/{self.id}{'/' if path[:1].isalpha() else ''}"
        return super().send(method, path if path.startswith("/") else own + path, **arguments)

    def table(self, *columns):
        return [tuple(row[each] for each in columns) for row in self.get("standings")["rows"]]


def evening(http, date, names, *totals, **setup):
    """A finished tournament of one table, with a round for each of `totals`. Gives its cards."""
    desk = Desk.start(http, list(names), rounds=len(totals), date=date, **setup)
    rounds = enumerate(totals, 1)
    return desk, [desk.play(n, each, tables=[[0, 1, 2, 3]])[0] for n, each in rounds]
