#!/bin/bash
set -euo pipefail
mkdir -p final_answer

python3 -u - <<'END'
import json

import numpy as np
import tifffile
from scipy import ndimage
from skimage import exposure, filters, img_as_uint, measure

image = tifffile.imread(json.load(open("/inputs/job.json"))["inputs"]["input_image"]).squeeze()

print("==> smooth")
smooth = ndimage.gaussian_filter(image, sigma=3)
print("==> threshold")
foreground = smooth > filters.threshold_otsu(smooth)
print("==> label")
labels = measure.label(foreground).astype(np.uint16)
tifffile.imwrite("final_answer/labels.tiff", labels)
print("==> count")
with open("final_answer/count.tsv", "w") as table:
    table.write(f"objects\n{np.count_nonzero(np.unique(labels))}")
print("==> equalise")
tifffile.imwrite("equalised.tiff", img_as_uint(exposure.equalize_adapthist(image)))
END

echo "==> convert"
# This class is what bftools installs as bfconvert.
jar=$(find /opt/conda -name bioformats_package.jar -print -quit)
java -cp "$jar" loci.formats.tools.ImageConverter -no-upgrade -noflat equalised.tiff equalised.png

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
