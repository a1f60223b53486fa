#!/bin/bash
set -euo pipefail
. "$(dirname "$0")/job.sh"
image=$(job input_image)
mkdir -p final_answer

python3 -u - "$image" <<'END'
import sys

import tifffile
from scipy import ndimage
from skimage import exposure, filters, img_as_ubyte, img_as_uint

image = tifffile.imread(sys.argv[1]).squeeze()

print("==> smooth")
smooth = ndimage.gaussian_filter(image, sigma=3)
print("==> threshold")
tifffile.imwrite("foreground.tiff", img_as_ubyte(smooth > filters.threshold_otsu(smooth)))
print("==> equalise")
tifffile.imwrite("equalised.tiff", img_as_uint(exposure.equalize_adapthist(image)))
END

echo "==> convert"
# This class is what bftools installs as bfconvert.
jar=$(find /opt/conda -name bioformats_package.jar -print -quit)
java -cp "$jar" loci.formats.tools.ImageConverter -no-upgrade -noflat equalised.tiff equalised.png

in-env scikit-image=0.14.2 python -u - <<'END'
import numpy as np
from PIL import Image
from skimage import measure

print("==> label")
labels = measure.label(np.asarray(Image.open("foreground.tiff"))).astype(np.uint16)
Image.fromarray(labels).save("final_answer/labels.tiff")
print("==> count")
with open("final_answer/count.tsv", "w") as table:
    table.write("objects\n%d" % np.count_nonzero(np.unique(labels)))
END

echo "==> overlay"
python3 - <<'END'
import numpy as np
import tifffile
from matplotlib.figure import Figure
from PIL import Image
from skimage import color, measure, morphology

labels = tifffile.imread("final_answer/labels.tiff")
picture = color.gray2rgb((np.asarray(Image.open("equalised.png")) >> 8).astype(np.uint8))

# Nuclei do not touch, so all can be outlined at once: one pixel inside the edge and one outside.
foreground = labels > 0
picture[morphology.binary_dilation(foreground) & ~morphology.binary_erosion(foreground)] = (255, 0, 0)

height, width = labels.shape
figure = Figure(figsize=(width / 100, height / 100), dpi=100)
axes = figure.add_axes((0, 0, 1, 1))
axes.set_axis_off()
axes.imshow(picture)
for nucleus in measure.regionprops(labels):
    row, column = nucleus.centroid
    axes.text(column, row, nucleus.label, color="#ffff00")
figure.savefig("final_answer/overlay.png")
END
