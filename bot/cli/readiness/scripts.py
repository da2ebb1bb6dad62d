"""Whether pictures can show players' names in other scripts, and what to install if not."""

import sys

from engines.prose import listed
from renderers.kit.typesetting.runs import can_shape
from renderers.kit.typesetting.system_fonts import font_with

# A sample of each, and the Debian package that has a font for it.
_SCRIPTS = {
    "Greek": ("Νίκος", "fonts-noto-core"),
    "Arabic": ("محمد", "fonts-noto-core"),
    "Hebrew": ("שרה", "fonts-noto-core"),
    "Hindi": ("प्रिया", "fonts-noto-core"),
    "Thai": ("น้ำ", "fonts-noto-core"),
    "Chinese": ("张伟", "fonts-noto-cjk"),
    "Japanese": ("さくら桜", "fonts-noto-cjk"),
    "Korean": ("민준", "fonts-noto-cjk"),
    "emoji": ("🎉", "fonts-noto-color-emoji"),
}
SCRIPTS = tuple(_SCRIPTS)


def scripts_warning() -> str | None:
    """Return what is missing for names in other scripts and how to get it, if anything is."""
    missing = {
        script: package
        for script, (sample, package) in _SCRIPTS.items()
        if not font_with(sample, in_colour=script == "emoji")
    }
    lines, packages = [], []
    if missing:
        lines.append(f"No font was found for {listed(missing)}.")
        packages += ["fontconfig", *dict.fromkeys(missing.values())]
    if not can_shape():
        lines.append("FriBiDi is missing, which Arabic, Hebrew, Hindi, Thai and some emoji need.")
        packages.append("libfribidi0")
    if not lines:
        return None
    lines.append("Pictures show the seat's colour for a name that they cannot draw.")
    if sys.platform == "linux":
        lines.append(f"On Debian or Ubuntu, run: sudo apt install {' '.join(packages)}")
    return "\n".join([*lines, "See “Names in any script” in docs/hosting.md."])
