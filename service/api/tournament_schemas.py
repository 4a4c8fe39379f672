"""What the routes of a tournament share."""

from typing import Annotated

from msgspec import Meta

from events.play import MAX_TEXT_LENGTH
from service.api.fields import schema_of
from service.application.imports.rosters import RosterPreview
from service.application.tournaments.appending import Changed
from service.application.tournaments.overview import Overview
from service.application.tournaments.roster import Admitted

AT = "/tournaments/<tournament_id>"
SAMPLE_IDS = ["3f9a1c07be52d846", "81d04e6b27c9f5a3", "c65b92f0d13a7e48", "0e47a8d35f6c19b2"]

Reason = Annotated[str, Meta(pattern=r"\S", max_length=MAX_TEXT_LENGTH)]
ChangedSchema = schema_of(Changed)
OverviewSchema = schema_of(Overview)
RosterPreviewSchema = schema_of(RosterPreview)
AdmittedSchema = schema_of(Admitted)
