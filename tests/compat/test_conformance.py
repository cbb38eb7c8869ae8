"""The driver against 742 recordings of real RISC OS 3.10."""

import hashlib
import json

import pytest
from PIL import Image

from riscos_compat import Vdu
from support import DATA

CASES = [
    json.loads(line) for path in sorted(DATA.glob("*cases.jsonl")) for line in path.read_text().splitlines()
]


def test_the_table_is_whole():
    assert len(CASES) == 742


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_recording(case, tmp_path_factory):
    vdu = Vdu()
    vdu.write(bytes.fromhex(case["vdu"]))
    ours = {
        "shape": list(vdu.pixels.shape),
        "sha256": hashlib.sha256(vdu.pixels.tobytes()).hexdigest(),
        "graphics_cursor": list(vdu.graphics_cursor),
        "text_cursor": list(vdu.text_cursor),
        "palette": [phase.tobytes().hex(" ", 3) for phase in vdu.palette],
    }
    if wrong := [key for key in ours if key in case and ours[key] != case[key]]:
        frame = tmp_path_factory.mktemp("mismatch") / f"{case['name']}.png"
        image = Image.fromarray(vdu.pixels)
        image.putpalette(vdu.palette[0].tobytes())
        image.save(frame)
        pytest.fail(f"{case['name']} differs in {', '.join(wrong)}; our frame is {frame}")
