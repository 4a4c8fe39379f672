"""Whether the service is well."""

from marshmallow import Schema, fields

from events.text import Text
from service.access.callers import EVERYONE
from service.api.blueprint import Blueprint, allow
from service.api.context import installation
from service.errors import UnavailableError
from service.jobs.queue import OVERDUE

blueprint = Blueprint("health", "For monitors and load balancers.", url_prefix="")


class HealthSchema(Schema):
    status = fields.String(required=True)


@blueprint.get("/healthz")
@allow(*EVERYONE)
@blueprint.response(200, HealthSchema, example={"status": "ok"})
def check() -> dict[str, str]:
    """Check the service

    Answers 503 if the database cannot be read or a job has waited over a minute for a worker.
    """
    overdue = installation().jobs.count_due(for_at_least=OVERDUE)
    if overdue:
        raise UnavailableError(
            "jobs_overdue",
            Text(
                "Jobs are waiting for a worker. Check the broker and `caishen worker`. "
                "Recording is not affected.",
                "有任务迟迟无人处理，请检查消息队列和 `caishen worker`。对局记录不受影响。",
            ),
            overdue_jobs=overdue,
        )
    return {"status": "ok"}
