"""The director's page for importing ledgers and finished tournaments."""

from flask import Blueprint

from replays.messages.options import rule_form
from service.api.blueprint import allow
from service.api.context import language
from service.web.rendering import render

blueprint = Blueprint("old_results_page", __name__)


@blueprint.get("/old-results")
@allow("director")
def show() -> str:
    return render("old_results.html", rule_form(language()))
