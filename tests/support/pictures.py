"""Small pictures of one colour, to upload and to know again."""

from io import BytesIO

from PIL import Image

RED, BLUE = (200, 0, 0), (0, 0, 200)


def file(colour=RED, size=(64, 48), kind="PNG", **options):
    Image.new("RGB", size, colour).save(data := BytesIO(), kind, **options)
    return f"picture.{kind.lower()}", data.getvalue()


async def picture(card):
    (data,) = (await card.files()).values()
    return Image.open(BytesIO(data))


async def colour(card):
    return tuple(round(part, -2) for part in (await picture(card)).getpixel((5, 5)))


def repeated_scans(times, size=(64, 48)):
    """A progressive JPEG whose last scan comes again and again."""
    data = file(size=size, kind="JPEG", progressive=True)[1]
    last = data.rindex(b"\xff\xda")
    return "scans.jpg", data[:-2] + data[last:-2] * times + data[-2:]
