"""Counselors as silhouettes, each in a shirt of their seat's colour with its shape on the chest."""

from typing import NamedTuple

from renderers.camp_blood.theme import BLACK, BONE
from renderers.kit.art.tokens import silhouette
from renderers.kit.canvas import Canvas
from renderers.kit.shapes import Point, Shape, disc, line, scaled
from renderers.kit.typesetting.lettering import joined
from renderers.seats import SEATS


class Pose(NamedTuple):
    """Where a figure's joints are: right and up from the ground, as fractions of its height."""

    head: Point
    neck: Point
    hips: Point
    arms: tuple[tuple[Point, Point], ...]
    """Each elbow and hand."""
    legs: tuple[tuple[Point, Point, Point], ...]
    """Each knee, heel and toe."""


STANDING = Pose(
    (0, 0.91),
    (0, 0.72),
    (0, 0.49),
    (((-0.17, 0.59), (-0.18, 0.43)), ((0.17, 0.59), (0.18, 0.43))),
    (((-0.07, 0.26), (-0.08, 0.03), (-0.13, 0.02)), ((0.07, 0.26), (0.08, 0.03), (0.13, 0.02))),
)
CHEERING = STANDING._replace(
    arms=(((-0.2, 0.83), (-0.27, 1.01)), ((0.2, 0.83), (0.27, 1.01))),
    legs=(((-0.1, 0.26), (-0.14, 0.03), (-0.19, 0.02)), ((0.1, 0.26), (0.14, 0.03), (0.19, 0.02))),
)
RUNNING = Pose(
    (0.19, 0.85),
    (0.1, 0.68),
    (-0.02, 0.47),
    (((-0.13, 0.7), (-0.24, 0.57)), ((0.26, 0.56), (0.41, 0.66))),
    (((0.2, 0.32), (0.14, 0.05), (0.22, 0.03)), ((-0.14, 0.26), (-0.38, 0.3), (-0.42, 0.23))),
)
SWINGING = Pose(
    (0.04, 0.85),
    (0.04, 0.66),
    (-0.03, 0.44),
    (((0.22, 0.66), (0.33, 0.8)), ((-0.16, 0.6), (-0.32, 0.54))),
    (((0.2, 0.3), (0.22, 0.03), (0.3, 0.02)), ((-0.17, 0.22), (-0.34, 0.04), (-0.29, 0.02))),
)
FALLEN = Pose(
    (-0.18, 0.53),
    (-0.13, 0.34),
    (-0.02, 0.12),
    (((-0.27, 0.21), (-0.33, 0.03)), ((0.05, 0.39), (0.11, 0.55))),
    (((0.2, 0.25), (0.33, 0.04), (0.41, 0.03)), ((0.2, 0.07), (0.46, 0.04), (0.5, 0.1))),
)
KNEELING = Pose(
    (0, 0.67),
    (0, 0.48),
    (0, 0.26),
    (((-0.26, 0.56), (-0.11, 0.69)), ((0.26, 0.56), (0.11, 0.69))),
    (((-0.14, 0.04), (-0.24, 0.05), (-0.3, 0.03)), ((0.14, 0.04), (0.24, 0.05), (0.3, 0.03))),
)


def draw_figure(
    canvas: Canvas, seat: int, pose: Pose, foot: Point, height: float, rim: str = BONE
) -> None:
    """Draw a counselor on the ground at ``foot``, with their edge lit in the colour ``rim``."""

    def stroke(width: float, *joints: Point) -> Shape:
        return line(scaled(foot, height, *joints), width * height)

    def beside(joint: Point, towards: Point, by: float) -> Point:
        return joint[0] + (by if towards[0] > joint[0] else -by), joint[1]

    limbs = [disc(scaled(foot, height, pose.head)[0], 0.085 * height)]
    limbs.append(stroke(0.06, pose.head, pose.neck))
    shirt = [stroke(0.2, pose.neck, _between(pose.hips, pose.neck, 0.2))]
    for knee, heel, toe in pose.legs:
        hip = beside(pose.hips, knee, 0.035)
        limbs += stroke(0.115, hip, knee), stroke(0.085, knee, heel), stroke(0.06, heel, toe)
    for elbow, hand in pose.arms:
        across, up = beside(pose.neck, elbow, 0.06)
        shoulder = across, up + 0.02
        limbs.append(stroke(0.064, shoulder, elbow, hand))
        shirt.append(stroke(0.092, shoulder, _between(shoulder, elbow, 0.45)))
    canvas.outlined(joined([*limbs, *shirt]), BLACK, rim, max(2, height * 0.012))
    canvas.fill(joined(shirt), SEATS[seat].colour)
    (chest,) = scaled(foot, height, _between(pose.neck, pose.hips, 0.25))
    canvas.fill(silhouette(seat, chest, 0.085 * height), BONE)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
