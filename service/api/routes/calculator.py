"""Scoring a hand outside any match."""

from typing import Any

from marshmallow import Schema, fields
from msgspec import Struct
from msgspec.structs import asdict

from events.play import MAX_BASE
from events.typed_tiles import parse_tiles
from replays.messages.patterns import PATTERNS, RULES
from replays.rules.options import resolve
from replays.rules.payments import Stakes
from replays.views.calculator import MAX_LINKS, Calculation, calculate
from replays.views.explanation_types import Factor
from service.api.blueprint import Blueprint, allow
from service.api.context import language
from service.api.fields import at_most, schema_of, whole
from service.application.imports.options import Options
from service.auth.principals import TOKEN_HOLDERS

blueprint = Blueprint("calculator", "Scoring a hand outside any match.")

_SHORT = at_most(200)


class HandSchema(Schema):
    hand = fields.String(
        required=True,
        validate=_SHORT,
        metadata={"description": "The concealed tiles, as in `123m456p789sEEEP`."},
    )
    draw = fields.String(required=True, validate=_SHORT)
    kongs = whole(0, MAX_LINKS, load_default=0)
    floats = whole(0, MAX_LINKS, load_default=0)
    base = whole(1, MAX_BASE, load_default=1)
    rules = fields.String(
        load_default="",
        metadata={"description": "A preset, or a JSON object of `preset` and overrides."},
    )


class Owed(Struct):
    """What the three losers pay at one streak, without liability. A losing dealer comes first."""

    streak: int
    to_dealer: list[int]
    to_other: list[int]


class ScoredHand(Calculation):
    """The last of `owed` holds for every longer streak too. An impossible hand is owed nothing."""

    factors: list[Factor]
    owed: list[Owed]


def scored(hand: str, draw: str, kongs: int, floats: int, base: int, rules: str) -> ScoredHand:
    options, spoken = Options.parse(rules).rules or resolve(None), language()
    found = calculate(options, parse_tiles(hand), parse_tiles(draw), kongs, floats, spoken)
    factors = [
        Factor(p.name, PATTERNS[p.name].say(spoken), p.factor, RULES[p.name].say(spoken), [])
        for p in found.patterns
    ]
    owed = []
    is_paid = found.multiplier > 0 and found.possible
    for streak in range(1, len(options.dealer_factors) + 1) if is_paid else ():
        stakes = Stakes(options, base, 0, streak)
        to_dealer, to_other = (stakes.owed(winner, found.multiplier) for winner in (0, 3))
        owed.append(Owed(streak, to_dealer[1:], to_other[:3]))
    return ScoredHand(**asdict(found), factors=factors, owed=owed)


@blueprint.get("/score")
@allow(*TOKEN_HOLDERS)
@blueprint.arguments(HandSchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(ScoredHand))
def score(**query: Any) -> ScoredHand:
    """Score the concealed tiles plus the winning tile, as `caishen score` does

    Fewer than 13 tiles means melds. `multiplier` is 0 where the tiles do not win, and
    `possible` is false where no play could give them with that chain.
    """
    return scored(**query)
