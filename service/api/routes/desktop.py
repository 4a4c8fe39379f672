"""What the director controls from a page where Caishen runs as an app."""

from ipaddress import ip_address

from flask import current_app
from marshmallow import Schema
from msgspec import Struct

from events.text import Text
from service.api.blueprint import Blueprint, allow
from service.api.context import installation, request
from service.api.fields import field_for, schema_of
from service.desktop.network import Network
from service.errors import NotFoundError
from service.runtime.lan_addresses import RoomAddress, room

blueprint = Blueprint("desktop", "The app's switch for phones, and stopping it.")

NOT_THE_APP = Text(
    "This server was started with `caishen serve`, and is controlled from there.",
    "本服务由 `caishen serve` 启动，请在启动它的地方操作。",
)


class AppState(Struct):
    """`former_port` is the last start's, if this one could not have it."""

    phones: bool
    addresses: list[RoomAddress]
    port: int
    former_port: int | None
    data_folder: str


class PhonesSchema(Schema):
    phones = field_for(bool, "Whether other devices may connect.", required=True)


AppStateSchema = schema_of(AppState)


def app_network() -> Network | None:
    """None unless Caishen runs as the app."""
    network: Network | None = current_app.extensions.get("network")
    return network


def is_at_the_app() -> bool:
    """Whether the request comes from the computer on which Caishen runs as the app."""
    return app_network() is not None and ip_address(request.remote_addr or "0.0.0.0").is_loopback


@blueprint.get("/app")
@allow("director")
@blueprint.response(200, AppStateSchema)
def show() -> AppState:
    """See where the app listens"""
    return _state(_network())


@blueprint.patch("/app")
@allow("director")
@blueprint.arguments(PhonesSchema, as_kwargs=True)
@blueprint.response(200, AppStateSchema)
def switch(phones: bool) -> AppState:
    """Let phones in, or shut them out, now and at later starts"""
    _network().let_phones_in(phones)
    return _state(_network())


@blueprint.post("/app/stop")
@allow("director")
@blueprint.response(204)
def stop() -> None:
    """Stop the app"""
    _network()
    installation().stopping.set()


def _network() -> Network:
    if (network := app_network()) is None:
        raise NotFoundError("not_the_app", NOT_THE_APP)
    return network


def _state(network: Network) -> AppState:
    host, port = network.listener.host, network.listener.port
    data = str(installation().settings.data)
    return AppState(network.phones, room(host, port).addresses, port, network.former_port, data)
