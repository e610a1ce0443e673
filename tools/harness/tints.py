"""What a night filter or a dimmed screen does to a picture."""

from PIL import Image, ImageChops


def veiled(picture: Image.Image, colour: str, share: float) -> Image.Image:
    """Return the picture under a translucent layer of a colour."""
    return Image.blend(picture.convert("RGB"), Image.new("RGB", picture.size, colour), share)


def filtered(picture: Image.Image, white: str) -> Image.Image:
    """Return the picture with each channel scaled, so that white becomes this colour."""
    return ImageChops.multiply(picture.convert("RGB"), Image.new("RGB", picture.size, white))
