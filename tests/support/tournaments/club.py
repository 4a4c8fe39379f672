"""The members' routes, through a test client or a real server."""

from urllib.parse import urlencode

from tests.support.tournaments.desk import Desk


class Club(Desk):
    def members(self, q=""):
        return self.get(f"/members?{urlencode({'q': q})}")["members"]

    def names(self, q=""):
        return [each["name"] for each in self.members(q)]

    def id_of(self, name):
        [found] = [each["id"] for each in self.members(name) if each["name"] == name]
        return found

    def add(self, name, **details):
        return self.post("/members", name=name, **details)["id"]

    def merge(self, kept, other):
        return self.post(f"/players/{kept}/merges", player=other)

    def part(self, kept, other):
        return self.ok("DELETE", f"/players/{kept}/merges/{other}")

    def link(self, member, **options):
        return self.post("/members/links", players=[member], **options)["links"][0]["token"]

    def doubles(self):
        found = self.get("/members/doubles")["doubles"]
        return [({each["name"] for each in pair["members"]}, pair["reason"]) for pair in found]

    def played(self, names, totals=(30, 10, -10, -30), **setup):
        """A tournament of one round, seated in this order. Gives its desk and its cards."""
        desk = Desk.start(self.http, list(names), **{"rounds": 1, **setup})
        tables = [range(start, start + 4) for start in range(0, len(names), 4)]
        return desk, desk.play(1, list(totals), tables=tables)
