"""The engine against the reference referee, on whole games under presets and house rules."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from events import play
from events.tiles import TILES
from replays.engine.fold import Fold
from replays.engine.legal import legal_actions
from replays.play.simulation import simulate_match
from replays.rules.options import PRESETS, Rules
from replays.views.explanation import explain
from replays.views.report import report
from tests.support.engine import games, reference
from tests.support.engine.games import SCALE, SEEDS, game
from tests.support.engine.reference import Referee

MOVES = (play.Draw, play.Discard, play.Chi, play.Pung, play.Kong, play.Win)


def positions(played, hand):
    """Before each move of a hand: the events so far, and the referee at that point."""
    referee = Referee(played.rules, hand.wall, hand.referee.dealer, hand.referee.streak)
    for at, event in enumerate(hand.events[:-1]):
        if isinstance(event, (*MOVES, play.Exhausted)):
            yield hand.events[:at], referee
            if not isinstance(event, play.Win | play.Exhausted):
                referee.play(event)


def tables(played):
    for hand in played.hands:
        fold, done = Fold(played.rules, played.base), 0
        for events, referee in positions(played, hand):
            fold.run(enumerate(events[done:], done + 1))
            done = len(events)
            yield fold.table, referee


def unshown(event):
    return play.Win(event.seat) if type(event) is play.Win else event


def test_the_options_tried_are_all_that_there_are():
    assert {"preset", *games.OPTIONS} == set(Rules.__struct_fields__)


def test_the_games_reach_the_rare_paths():
    hands = [hand for seed in SEEDS for hand in report(game(seed).audit()).hands]
    seen = {pattern.name for hand in hands for pattern in hand.patterns}
    assert seen == {
        *("standard", "seven_pairs", "ten_honours", "baotou"),
        *("float", "kong", "no_wildcard", "four_wildcards"),
    }
    assert any(hand.winner in link for hand in hands for link in hand.links)
    assert any(hand.outcome == "exhausted" for hand in hands)
    assert any(hand.streak == 3 for hand in hands)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_referees_game_is_clean_and_pays_what_the_referee_says(seed):
    found = report(game(seed).audit())
    assert found.findings == []
    for hand, played in zip(found.hands, game(seed).hands, strict=True):
        score = played.events[-1]
        assert (hand.winner, hand.streak) == (played.winner, played.referee.streak)
        assert (hand.payments, hand.multiplier) == (list(score.payments), score.multiplier or 0)
        assert sum(hand.payments) == 0
        assert hand.unchecked == {"seeded": [], "open": ["wall"]}[hand.evidence]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_legal_actions_are_the_referees_and_tiles_are_conserved(seed):
    played = game(seed)
    for table, referee in tables(played):
        draw = referee.next_draw()
        expected = {*referee.legal(), *([play.Draw(draw.seat)] if draw else [])}
        assert {move for move in legal_actions(table) if isinstance(move, MOVES)} == expected
        out = [kind for player in table.players for kind in player.known()]
        out += [kind for player in table.players for meld in player.melds for kind in meld.kinds]
        out += [discard.kind for discard in table.river if discard.claimer < 0]
        unseen = table.replacements * played.rules.kong_takes_stack + table.flips
        assert len(out) + unseen + table.left == 136
        assert max(Counter(out).values()) <= 4
        assert table.left == referee.left


def conceivable(referee, random):
    """Moves that are legal, nearly legal, or plain wrong."""
    for seat in range(4):
        held = [referee.face(tile) for tile in referee.held[seat]]
        yield play.Win(seat)
        yield play.Draw(seat)
        for tile in {referee.face(referee.tile), random.choice(held), random.choice(TILES)}:
            yield play.Discard(seat, tile)
            yield play.Pung(seat, tile)
            yield from (play.Kong(seat, kind, tile) for kind in ("concealed", "exposed", "added"))
        for low, high in [(-2, -1), (-1, 1), (1, 2), (1, 3)]:
            own = tuple(referee.face((referee.tile + gap) % 34) for gap in (low, high))
            yield play.Chi(seat, referee.face(referee.tile), own)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_listed_action_is_accepted_and_every_other_move_is_flagged(seed):
    played, random = game(seed), Random(seed)
    for hand in played.hands:
        for events, referee in positions(played, hand):
            if random.random() > 3 / len(hand.events):
                continue
            listed = legal_actions(played.audit([events]).hands[0])
            plain = {replace(m, announced=None) if type(m) is play.Discard else m for m in listed}
            for move in {*listed, *conceivable(referee, random), play.Exhausted()}:
                fold = Fold(played.rules, 1).run(enumerate([*events, move], 1))
                steps = {finding.address for finding in fold.table.findings}
                assert steps == (set() if move in {*listed, *plain} else {len(events) + 1}), move


@pytest.mark.parametrize("seed", SEEDS)
def test_hiding_concealed_tiles_gives_no_finding_and_the_same_payments(seed):
    played, random = game(seed), Random(seed)
    expected = [(h.winner, h.multiplier, h.payments) for h in report(played.audit()).hands]
    for _ in range(4):
        unscored = [games.hidden(hand.events[:-1], random) for hand in played.hands]
        found = report(played.audit(unscored))
        assert found.findings == []
        assert [(h.winner, h.multiplier, h.payments) for h in found.hands] == expected


@pytest.mark.parametrize("seed", SEEDS)
def test_any_mix_of_evidence_levels_gives_no_finding_and_the_same_payments(seed):
    played, random = game(seed), Random(seed)
    forms = [
        lambda hand: hand.events,
        lambda hand: games.hidden(hand.events, random),
        lambda hand: [unshown(event) for event in games.hidden(hand.events, random)],
        lambda hand: games.as_result(hand, with_tiles=True)[:-1],
        lambda hand: games.as_result(hand, with_tiles=False)[:-1],
        lambda hand: games.as_result(hand, with_tiles=False),
        lambda hand: [hand.events[0], hand.events[-1]],
        lambda hand: [hand.events[0], replace(hand.events[-1], multiplier=None)],
    ]
    mixes = [[form] * games.HANDS for form in forms] + [random.choices(forms, k=games.HANDS)]
    for mix in mixes:
        found = report(played.audit([f(hand) for f, hand in zip(mix, played.hands, strict=True)]))
        assert found.findings == []
        assert [(hand.winner, tuple(hand.payments)) for hand in found.hands] == [
            (hand.winner, hand.events[-1].payments) for hand in played.hands
        ]


@pytest.mark.parametrize("seed", SEEDS)
def test_an_explanation_uses_exactly_the_winning_tiles_and_adds_up(seed):
    played = game(seed)
    audit = played.audit()
    for table, hand in zip(audit.hands, played.hands, strict=True):
        explained, referee = explain(audit, table, "zh"), hand.referee
        paid = {transfer.payer: -transfer.points for transfer in explained.transfers}
        assert paid == {seat: n for seat, n in enumerate(hand.events[-1].payments) if n < 0}
        if hand.winner is None or referee.last == "discard":
            continue
        concealed = [group for group in explained.groups if not group.melded]
        used = [referee.number(tile) for group in concealed for tile in group.tiles]
        assert sorted(used) == sorted(referee.held[hand.winner])
        pairs = explained.factors[0].name == "seven_pairs"
        assert [g.kind for g in explained.groups].count("pair") == (7 if pairs else 1)
        assert len(explained.groups) == (7 if pairs else 5)
        for group in concealed:
            meant = [referee.number(tile) for tile in group.stands_for]
            assert reference.is_run(meant) if group.kind == "run" else len(set(meant)) == 1
            for tile, stands_for in zip(group.tiles, group.stands_for, strict=True):
                assert tile == stands_for or referee.number(tile) == reference.WILD


def at_random(table, moves, random):
    return random.choice(moves)


@pytest.mark.parametrize("policy", [{}, {"policy": at_random}], ids=["bot", "random"])
@pytest.mark.parametrize("seed", range(4 * SCALE))
def test_the_referee_accepts_every_move_and_score_of_a_simulated_match(seed, policy):
    rules = [*PRESETS.values(), games.some_rules(Random(seed))][min(seed, 3)]
    dealer, streak = None, 0
    for event in simulate_match(rules, seed, hands=2, **policy):
        if type(event) is play.Hand:
            dealer, streak, won = event.dealer, streak + 1 if event.dealer == dealer else 1, False
        elif type(event) is play.Shuffle:
            shuffled = event.seed
        elif type(event) is play.Dice:
            wall = reference.broken_wall(shuffled, dealer, event.dice)
            referee = Referee(rules, wall, dealer, streak)
        elif type(event) is play.Score:
            assert list(event.payments) == (referee.payments() if won else [0, 0, 0, 0])
        elif isinstance(event, MOVES):
            assert referee.allows(event)
            won = type(event) is play.Win
            if not won:
                referee.play(event)
