import io
import re

from PIL import Image

from quizgen.questions.blocks import Axis, Plot, Segment
from quizgen.render.plot_images import plot_png
from quizgen.render.plots import WIDTH, plot_svg


def test_the_picture_has_ink_where_the_data_are_and_none_where_they_are_not():
    axis, line = Axis("Hours <slept>", (0, 4, 8)), Segment((0, 1), (8, 3))
    plot = Plot(axis, axis, ((2, 6),), "", (line,))
    picture = Image.open(io.BytesIO(plot_png(plot))).convert("L")
    (_, _, left, right), (_, _, bottom, top) = (
        map(float, ends.split()) for ends in re.findall(r'data-[xy]="([^"]*)"', plot_svg(plot))
    )
    zoom = picture.width / WIDTH

    def is_inked(x, y):
        place = (left + (right - left) * x / 8) * zoom, (bottom + (top - bottom) * y / 8) * zoom
        return picture.getpixel(tuple(map(round, place))) < 128

    assert [is_inked(*point) for point in ((2, 6), (6, 2.5), (6, 2), (6, 6))] == [True, True, False, False]
    titles = (0, 0, 18 * zoom, picture.height), (0, picture.height - 18 * zoom, *picture.size)
    assert [picture.crop(box).getextrema()[0] < 128 for box in titles] == [True, True]
