import json
import re
import threading
import zlib
from base64 import b64decode

from service.application.rebuilding import rebuild
from service.application.sharing import packer
from tests.support.pages.games import simulated
from tests.support.serving import DIRECTOR_TOKEN, eventually
from tests.support.tournaments.night import Night
from tests.support.tournaments.recorded import play_recorded

WIN = [9171, 1, -3, -9169]


def replays_in(response):
    found = re.findall(r'data-match="(\w+)"[^>]*>([^<]*)<', response.raise_for_status().text)
    return {match: zlib.decompress(b64decode(data), -15).decode() for match, data in found}


def undated(response):
    return re.sub(r"\d{4}-\d\d-\d\d \d\d:\d\d", "", response.raise_for_status().text)


def test_it_holds_the_finished_matches_and_is_the_same_for_everyone(tournament):
    desk = tournament(8, rounds=2, hands=1, published=True)
    finished = play_recorded(desk, 1, hands=1)
    playing, _ = desk.open(2)
    desk.record(playing, *(moves := simulated(7, 1)[:12]))
    site = desk.send("GET", "site")
    assert site.headers["content-type"] == "text/html; charset=utf-8"
    assert list(replays_in(site)) == [card["match"] for card in finished]
    everything = site.text + "".join(replays_in(site).values())
    [seed] = [move["seed"] for move in moves if "seed" in move]
    tokens = [DIRECTOR_TOKEN, playing["recorder"]["token"], finished[0]["seats"][0]["token"]]
    assert not any(secret in everything for secret in (seed, playing["match"], *tokens))
    assert all(undated(desk.as_(t).send("GET", "site")) == undated(site) for t in ("", *tokens))
    assert desk.refused("GET", f"/matches/{playing['match']}/site") == "match_in_play"


def test_hidden_standings_are_in_nobodys_file(tournament):
    desk = tournament(4, rounds=2, standings="hidden", published=True)
    desk.play(1, WIN)
    site = desk.send("GET", "site")
    assert replays_in(site) == {} and "9171" not in site.text and "选手01" in site.text
    assert desk.as_("").refused("GET", "site") == "standings_hidden"
    desk.configure(standings="shown")
    assert "+9171" in desk.as_("").send("GET", "site").text


def test_a_dispute_keeps_its_effect_but_neither_its_words_nor_its_author(tournament):
    desk = tournament(4, rounds=1, hands=1)
    [card] = play_recorded(desk, 1, hands=1)
    at, player = f"/matches/{card['match']}", desk.as_(card["seats"][0]["token"])
    assert "Final standings" in desk.send("GET", "site").text
    player.post(f"{at}/disputes", hand=1, reason="只告诉裁判")
    [dispute] = desk.get(f"{at}/report")["disputes"]
    assert "Final standings" not in desk.send("GET", "site").text
    for is_open in (True, False):
        for path in ("site", f"{at}/site"):
            [replay] = replays_in(desk.send("GET", path)).values()
            assert json.loads(replay)["report"]["provisional"] == is_open
            assert not re.search("只告诉裁判|player:|director", replay)
        if is_open:
            desk.rule(card, "let_stand", dispute=dispute["step"])


def test_progress_counts_the_packed_matches_and_each_is_packed_once(tournament, monkeypatch):
    packed, may_go = [], threading.Semaphore(0)

    def held(work):
        packed.append(work.args[0][0].stream)
        assert may_go.acquire(timeout=60)
        return work()

    monkeypatch.setattr(packer.child_process, "call", held)
    desk = tournament(12, rounds=1)
    cards = desk.open(1)
    desk.totals(cards[0], WIN)
    desk.totals(cards[1], WIN)
    assert desk.get("site/progress") == {"packed": 0, "matches": 2}
    desk.totals(cards[2], WIN)
    for count in (1, 2, 3):
        assert desk.get("site/progress") == {"packed": count - 1, "matches": 3}
        may_go.release()
        eventually(lambda count=count: desk.get("site/progress")["packed"] == count)
    assert list(replays_in(desk.send("GET", "site"))) == packed == [c["match"] for c in cards]
    assert desk.as_("").send("GET", "site/progress").status_code == 401


def test_a_file_past_the_limit_is_refused(tournament, monkeypatch):
    desk = tournament(4, rounds=1)
    desk.play(1, WIN)
    monkeypatch.setattr(packer, "MAX_PACKED_BYTES", 100)
    assert desk.refused("GET", "site") == "too_many_hands"


def test_publishing_opens_the_finished_matches_while_the_standings_show(tournament, installation):
    desk = tournament(8, rounds=1, standings="hidden_until_end")
    first, second = desk.open(1)
    public = desk.as_("")

    def opened():
        answers = [public.send("GET", f"/matches/{c['match']}/report") for c in (first, second)]
        listed = [each["id"] for each in desk.get("/matches?published=true")["matches"]]
        assert [c["match"] in listed for c in (first, second)] == [a.is_success for a in answers]
        return [answer.status_code for answer in answers]

    desk.totals(first, WIN)
    desk.configure(published=True)
    assert opened() == [401, 401]
    desk.configure(standings="shown")
    assert opened() == [200, 401]
    withdrawal = f"/matches/{first['match']}/publication"
    assert desk.refused("DELETE", withdrawal) == "published_with_tournament"
    desk.configure(standings="hidden_until_end")
    assert opened() == [401, 401]
    desk.configure(standings="shown")
    desk.totals(second, WIN)
    assert opened() == [200, 200]
    desk.post(f"/matches/{second['match']}/undo", expected_version=2)
    rebuild(installation)
    assert opened() == [200, 401]
    desk.configure(standings="hidden_until_end")
    desk.totals(second, WIN)
    desk.post("rounds/1/close")
    assert opened() == [200, 200]
    desk.send("PUT", withdrawal).raise_for_status()
    desk.configure(published=False)
    assert opened() == [200, 401]


def test_a_club_night_is_taken_home_as_a_tournament_is(tournament):
    night = Night.begin(tournament(0).http, 4, published=True)
    games = []
    for _ in range(2):
        games += night.seat()
        night.finish(games[-1])
    night.seat()
    public = night.as_("")
    site = public.send("GET", "site")
    assert list(replays_in(site)) == [game["match"] for game in games]
    assert "Game 2 · Table 1" in site.text and "Final standings" not in site.text
    assert len(public.send("GET", "hands").text.splitlines()) == 1 + 2 * 4
    assert public.get(f"/matches/{games[0]['match']}")["published"]
