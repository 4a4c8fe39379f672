"""Imports old files through the API, and reads what counts from the results table."""

import json
from collections import Counter, defaultdict

from events.members import Details
from service.application.demo import DIRECTOR
from service.application.members import enrolment
from service.projections import results


class Club:
    def __init__(self, client, run_jobs, installation):
        self.client, self.run_jobs, self.installation = client, run_jobs, installation

    def _post(self, path, content, answers, query):
        query |= {"answers": json.dumps(answers)} if answers else {}
        return self.client.post(f"/api/v1/{path}", data=content, query_string=query)

    def preview(self, content, answers=None, to="ledgers", **query):
        response = self._post(f"{to}/preview", content, answers, query)
        assert response.status_code == 200, response.text
        return response.json

    def submit(self, content, answers=None, to="ledgers", **query):
        accepted = self._post(to, content, answers, query)
        assert accepted.status_code == 202, accepted.text
        self.run_jobs()
        return self.client.get(accepted.headers["Location"]).json

    def add(self, content, answers=None, to="ledgers", **query):
        """The import, which must succeed."""
        submission = self.submit(content, answers, to, **query)
        assert submission["status"] == "done", submission["error"]
        return self.client.get(f"/api/v1/imports/{submission['id']}").json

    def take_back(self, imported):
        response = self.client.delete(f"/api/v1/imports/{imported['id']}")
        assert response.status_code == 200, response.text
        return response.json

    @property
    def members(self):
        members = enrolment.members_of(self.installation)
        return {members.details[person].name: person for person in members.people}

    def enrol(self, *names):
        with self.installation.unit_of_work() as work:
            return enrolment.enrol(work, DIRECTOR, [Details(name) for name in names])

    def change_members(self, *events):
        with self.installation.unit_of_work() as work:
            enrolment.append(work, DIRECTOR, events)

    @property
    def rows(self):
        with self.installation.database.read() as session:
            return [row for row in results.find(session) if row.kind == "played"]

    @property
    def results(self):
        """Each result as a line such as `2024-03-02 乙-4 甲+4`, sorted."""
        members, found = enrolment.members_of(self.installation), defaultdict(list)
        for row in self.rows:
            name = members.details[members.person_of(row.player_id)].name
            found[str(row.date), row.result_id].append((name, row.score))
        return sorted(line(day, scores) for (day, _), scores in found.items())

    @property
    def totals(self):
        names, totals = {id: name for name, id in self.members.items()}, Counter()
        for row in self.rows:
            totals[names[row.player_id]] += row.score
        return dict(totals)


def line(day, scores):
    return " ".join([day, *(f"{name}{score:+}" for name, score in sorted(scores))])
