"""`image_diff` by intersection over union. Galaxy passes over the image once for each pair of objects that overlap."""

from pathlib import Path
from typing import Any


def compare_labels(expected: Path, found: Path, options: dict[str, Any]) -> bool:
    """True if the images match. False if they cannot be compared, of which Galaxy says why."""
    import numpy
    from galaxy.tool_util import verify

    one, other = (verify._load_image(str(path)) for path in (expected, found))
    pinned = verify._parse_label_list(options.get("pin_labels"))
    is_alike = (one.dtype, one.shape) == (other.dtype, other.shape) and one.ndim == 2 and one.size
    if not is_alike or not all(label in image for label in pinned for image in (one, other)):
        return False
    if numpy.isnan(one).any() or numpy.isnan(other).any():
        raise ValueError("an image holds NaN, which is no label")
    labels, numbers = numpy.unique(numpy.concatenate([one.ravel(), other.ravel()]), return_inverse=True)
    images = numbers.reshape(2, -1)
    sizes = [numpy.bincount(image, minlength=labels.size) for image in images]
    pairs, shared = numpy.unique(images[0] * labels.size + images[1], return_counts=True)
    sides = numpy.divmod(pairs, labels.size)
    ratios = shared / (sizes[0][sides[0]] + sizes[1][sides[1]] - shared)
    is_pinned = numpy.isin(labels, pinned)
    may_pair = (sides[0] == sides[1]) | ~(is_pinned[sides[0]] | is_pinned[sides[1]])
    worst = 1.0
    for side, size in zip(sides, sizes, strict=True):
        best = numpy.where(is_pinned, 0.0, -1.0)
        numpy.maximum.at(best, side[may_pair], ratios[may_pair])
        worst = min(worst, float(best[size > 0].min()))
    if worst < 0:
        raise ValueError("an object overlaps only pinned labels, so nothing corresponds to it")
    if 1 - worst > (eps := options.get("eps", verify.DEFAULT_EPS)):
        raise AssertionError(f"Image difference {1 - worst} exceeds eps={eps}.")
    return True
