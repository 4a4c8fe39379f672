"""What a user can reach on the smallest phone without scrolling."""

from tests.support.serving import eventually

SMALL_PHONE = {"width": 360, "height": 640}

_ALL_ON_TOP = """all => all.length > 1 && all.every((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return width > 0 && [0.1, 0.9].every((down) =>
        element.contains(document.elementFromPoint(left + width / 2, top + height * down)));
})"""


def expect_uncovered(elements):
    eventually(lambda: elements.evaluate_all(_ALL_ON_TOP))
