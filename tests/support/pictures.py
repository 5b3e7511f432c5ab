"""Picture files, as cameras and drawing programs save them."""

import io
import struct

from PIL import Image

GPS, ORIENTATION = 0x8825, 0x0112
PLACE = b"behind the hall"


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def picture(kind="PNG", size=(40, 30), **options):
    return saved(Image.effect_noise(size, 40).convert("RGB"), kind, **options)


def opened(data):
    return Image.open(io.BytesIO(data))


def located(orientation=1):
    """Tags that give a position, and name it as `PLACE`."""
    tags = Image.Exif()
    tags[GPS], tags[ORIENTATION] = {1: "N", 2: (30.0, 1.0, 2.0), 18: PLACE.decode()}, orientation
    return tags.tobytes()


def adobe_rgb():
    """A color profile with the primaries and gamma of Adobe RGB (1998)."""

    def xyz(*values):
        return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(65536 * value) for value in values))

    white, curve = xyz(0.9642, 1, 0.8249), b"curv\0\0\0\0" + struct.pack(">IHH", 1, 563, 0)
    tags = {
        b"wtpt": white,
        b"rXYZ": xyz(0.60974, 0.31111, 0.01947),
        b"gXYZ": xyz(0.20528, 0.62567, 0.06087),
        b"bXYZ": xyz(0.14919, 0.06322, 0.74457),
        **dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), curve),
    }
    table, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        table += name + struct.pack(">II", start + len(body), len(data))
        body += data
    header = struct.pack(">I4xI12s12x4s28x12s48x", start + len(body), 0x02100000, b"mntrRGB XYZ ", b"acsp", white[8:])
    return header + table + body
