"""Happy Camper's pictures: a forest map and backpacks. They may be drawn from any thread."""

from renderers.happy_camper.looks import CHART
from renderers.happy_camper.pictures import board, common_art, cover

__all__ = ["CHART", "board", "common_art", "cover"]
