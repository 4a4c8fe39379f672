"""Where each token lands when it signs in."""

from urllib.parse import quote

from service.auth.principals import Caller


def home_of(caller: Caller) -> str:
    scope = caller.scope
    if caller.role == "director":
        return "/"
    if caller.role == "referee":
        return "/desk"
    if caller.role == "spectator":
        return f"/tournaments/{quote(scope.tournament_id, safe='')}" if scope.tournament_id else "/"
    if caller.is_member:
        return f"/members/{quote(scope.player_id or '', safe='')}"
    if scope.match_id is not None:
        match = f"/matches/{quote(scope.match_id, safe='')}"
        return f"{match}/record" if caller.role == "recorder" else match
    if scope.tournament_id is not None and scope.player_id is not None:
        tournament, player = quote(scope.tournament_id, safe=""), quote(scope.player_id, safe="")
        return f"/tournaments/{tournament}/players/{player}"
    return "/matches"
