"""Whether the service is well."""

from flask import Response, current_app
from marshmallow import Schema, fields
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from events.text import Text
from service.api.blueprint import Blueprint, allow
from service.api.context import installation
from service.auth.principals import EVERYONE, OFFICIALS
from service.errors import UnavailableError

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
    overdue = installation().jobs.count_overdue()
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


@blueprint.get("/metrics")
@allow(*OFFICIALS)
@blueprint.response(200, {"type": "string"}, content_type="text/plain")
@blueprint.doc(security=[{"token": []}])
def scrape() -> Response:
    """Get this server's Prometheus metrics, as a director or a referee"""
    registry = current_app.extensions["metrics"].registry
    return Response(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)
