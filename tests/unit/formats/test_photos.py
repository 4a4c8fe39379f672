"""Taking the metadata out of a picture, judged by another library."""

from contextlib import suppress
from random import Random

import pytest
from PIL import ExifTags, ImageCms

from events.formats.photos import MAX_PARTS, NotAPhotoError, without_metadata
from tests.support.photos import assert_placeless, located, opened, plain

PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
KINDS = pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("JPEG", {}),
        ("JPEG", {"progressive": True, "icc_profile": PROFILE}),
        ("JPEG", {"restart_marker_blocks": 1}),
        ("PNG", {"icc_profile": PROFILE}),
        ("WEBP", {"icc_profile": PROFILE}),
        ("WEBP", {"lossless": True}),
    ],
    ids=["jpeg", "progressive", "restarts", "png", "webp", "lossless"],
)


@KINDS
@pytest.mark.parametrize(("orientation", "endian"), [(1, ">"), (6, ">"), (8, "<")])
def test_the_place_goes_and_the_pixels_colours_and_way_up_stay(kind, options, orientation, endian):
    sent = located(kind, orientation=orientation, endian=endian, **options)
    kept = without_metadata(sent)
    assert_placeless(kept)
    assert opened(kept).tobytes() == opened(sent).tobytes()
    assert opened(kept).getexif().get(ExifTags.Base.Orientation, 1) == orientation
    assert opened(kept).info.get("icc_profile") == options.get("icc_profile")
    assert without_metadata(kept) == kept


@KINDS
def test_a_picture_with_no_metadata_is_unchanged(kind, options):
    assert without_metadata(plain(kind, **options)) == plain(kind, **options)


@KINDS
def test_a_picture_that_was_cut_off_is_refused(kind, options):
    whole = plain(kind, **options)
    for length in range(len(whole) - 4):
        with pytest.raises(NotAPhotoError):
            without_metadata(whole[:length])


@KINDS
def test_damage_raises_no_other_error(kind, options):
    random, whole = Random(1), located(kind, **options)
    for _ in range(300):
        damaged = bytearray(whole)
        for at in random.sample(range(len(whole)), 4):
            damaged[at] = random.choice([0, 255, random.randrange(256)])
        with suppress(NotAPhotoError):
            assert len(without_metadata(bytes(damaged))) <= len(whole)


def test_a_file_of_endless_empty_parts_is_refused():
    with pytest.raises(NotAPhotoError):
        without_metadata(b"\xff\xd8" + b"\xff\xfe\0\2" * MAX_PARTS + plain()[2:])
