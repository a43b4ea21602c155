from io import BytesIO
from random import Random

import pytest
from PIL import Image

from sidedeck.ui.canvas.pictures import encode


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("size", [(1, 1), (7, 3), (200, 130)])
def test_an_image_is_encoded_whole(mode, size):
    image = Image.frombytes(mode, size, Random(1).randbytes(size[0] * size[1] * len(mode)))
    assert Image.open(BytesIO(encode(image))).tobytes() == image.tobytes()
