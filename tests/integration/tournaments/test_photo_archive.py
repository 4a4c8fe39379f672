"""The officials' archive, which carries the photos."""

from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from events.proof.export import open_export
from events.proof.photo_archive import write_photo_archive
from tests.support.commands.running import caishen
from tests.support.photos import plain
from tests.support.tournaments.desk import won

FINISHED, IN_PLAY = plain(seed=1), plain(seed=2)


@pytest.fixture
def desk(tournament):
    desk = tournament(4, rounds=1)
    [desk.card] = desk.open(1, [0, 1, 2, 3])
    desk.record(desk.card, *won(0, 1, shape="standard"))
    for hand, content in enumerate([FINISHED, IN_PLAY], 1):
        desk.post(f"/matches/{desk.card['match']}/photos?hand={hand}", content=content)
    desk.photo = f"photos/{desk.card['match']}/{sha256(FINISHED).hexdigest()}.jpeg"
    return desk


def files_in(desk):
    with ZipFile(BytesIO(desk.send("GET", "archive.zip").content)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def test_only_officials_get_the_photos_and_none_of_a_hand_in_play(desk):
    files = files_in(desk)
    assert files.keys() == {"archive.jsonl", desk.photo}
    assert files[desk.photo] == FINISHED
    for seat in desk.card["seats"]:
        token = desk.post("/tokens", role="player", tournament_id=desk.id, player_id=seat["player"])
        assert desk.as_(token["token"]).refused("GET", "archive.zip") == "forbidden"
    elsewhere = desk.post("/tokens", role="referee", match_id=desk.card["match"])["token"]
    assert desk.as_(elsewhere).refused("GET", "archive.zip") == "forbidden"
    assert open_export(BytesIO(desk.send("GET", "archive").content)).photos == ()


def test_verify_checks_the_photos_and_recomputes_the_standings(desk, tmp_path):
    (tmp_path / "a.zip").write_bytes(desk.send("GET", "archive.zip").content)
    checked = caishen("verify", tmp_path / "a.zip", "--key", desk.get("/key")["public_key"])
    assert checked.exit_code == 0
    assert "Photos checked: 1 of the 2" in checked.output
    assert "standings" in checked.output


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda files, photo: None, None),
        (lambda files, photo: files.update({photo: IN_PLAY}), "not one that was recorded"),
        (lambda files, photo: files.pop(photo), "added or removed"),
        (lambda files, photo: files.update({"more.jpeg": IN_PLAY}), "added or removed"),
    ],
    ids=["packed again", "replaced", "removed", "added"],
)
def test_verify_catches_a_change_to_the_photos(desk, tmp_path, change, message):
    files = files_in(desk)
    change(files, desk.photo)
    with ZipFile(tmp_path / "a.zip", "w", ZIP_DEFLATED) as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    checked = caishen("verify", tmp_path / "a.zip")
    assert checked.exit_code == (2 if message else 0)
    assert (message or "Photos checked") in checked.output


def test_not_even_the_keys_holder_can_add_a_photo_that_the_record_lacks(
    desk, installation, tmp_path
):
    export, forged = open_export(BytesIO(files_in(desk)["archive.jsonl"])), plain(seed=3)
    streams = [(stream.kind, stream.rows) for stream in export.streams]
    with (tmp_path / "a.zip").open("wb") as file:
        photo = (desk.card["match"], sha256(forged).hexdigest(), forged)
        write_photo_archive(file, streams, installation.key, [photo])
    checked = caishen("verify", tmp_path / "a.zip")
    assert checked.exit_code == 2
    assert "not one that was recorded" in checked.output
