"""Choosing which of the computer's fonts a test sees, and whether Pillow shapes text."""

import os
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest
from PIL import ImageFont, features

from renderers.kit import fonts, text, user_text
from renderers.kit.caches import ALL_CACHES
from renderers.kit.typesetting import system_fonts

_FOLDER = Path("/usr/share/fonts")
_NOTO = [f"NotoSans{each}-Bold.ttf" for each in ("", "Arabic", "Hebrew", "Devanagari", "Thai")]
_NOTO += ["NotoSansMyanmar-Bold.ttf", "NotoSansCJK-Bold.ttc", "NotoColorEmoji.ttf"]


@cache
def noto():
    """Debian's Noto fonts. Without them or FriBiDi the test is skipped, unless CI is set."""
    found = [path for name in _NOTO for path in _FOLDER.glob(f"*type/noto/{name}")]
    if len(found) < len(_NOTO) or not features.check_feature("raqm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Needs the Dockerfile's fonts")
    return found


@contextmanager
def installed(paths, shaping=True):
    """Make ``paths`` the computer's only fonts. Without ``shaping``, it has no FriBiDi either."""
    shaping = shaping and features.check_feature("raqm")
    layout = ImageFont.Layout.RAQM if shaping else ImageFont.Layout.BASIC
    truetype = ImageFont.truetype
    with (
        patch.object(system_fonts, "get_system_fonts_filename", lambda: set(map(str, paths))),
        patch.object(features, "check_feature", lambda feature: shaping),
        patch.object(ImageFont, "truetype", lambda *font: truetype(*font, layout_engine=layout)),
    ):
        _forget()
        try:
            yield
        finally:
            _forget()


def _forget():
    for module in (system_fonts, fonts, text, user_text):
        for each in vars(module).values():
            if hasattr(each, "cache_info"):
                each.cache_clear()
    for each in ALL_CACHES:
        each.clear()
