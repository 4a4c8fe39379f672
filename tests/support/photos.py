"""Pictures as a phone's camera writes them, made and read with Pillow."""

from io import BytesIO
from random import Random

from PIL import ExifTags, Image, PngImagePlugin

PLACE = "West Lake"
RED, BLUE = (220, 20, 20), (20, 20, 220)


def plain(kind="JPEG", size=(64, 48), seed=0, **options):
    """Red on the left and blue on the right. The seed only makes the file differ."""
    image, file = Image.new("RGB", size, RED), BytesIO()
    image.paste(BLUE, (size[0] // 2, 0, *size))
    image.paste(Image.frombytes("RGB", (4, 4), Random(seed).randbytes(48)), (size[0] // 2, 8))
    image.save(file, kind, **options)
    return file.getvalue()


def located(kind="JPEG", size=(64, 48), orientation=6, endian=">", **options):
    """With a place in every spot that can hold one. Orientation 6 puts the red half on top."""
    exif = Image.Exif()
    exif.endian = endian
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.ImageDescription] = PLACE
    exif[ExifTags.IFD.GPSInfo] = {1: "N", 2: (30.0, 14.0, 49.0), 3: "E", 4: (120.0, 8.0, 37.0)}
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", PLACE)
    xmp = f"<x:xmpmeta><City>{PLACE}</City></x:xmpmeta>".encode()
    content = plain(kind, size, exif=exif, xmp=xmp, comment=PLACE, pnginfo=text, **options)
    assert opened(content).getexif().get_ifd(ExifTags.IFD.GPSInfo)
    return content + f"ftypmp42 a motion photo's video, at {PLACE}".encode()


def opened(content):
    return Image.open(BytesIO(content))


def assert_placeless(content):
    assert PLACE.encode() not in content
    assert set(opened(content).getexif()) <= {ExifTags.Base.Orientation}
