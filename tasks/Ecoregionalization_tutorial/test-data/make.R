# Makes environment.tsv and occurrence.txt.gz from David W. Roberts's survey of Bryce Canyon National Park, in the R
# package labdsv 2.0-1 (GPL-2.0-or-later). Run it in the task's image: Rscript make.R FOLDER_OF_THE_RDA_FILES
library(sf)
for (name in c("brycesite.rda", "bryceveg.rda")) load(file.path(commandArgs(trailingOnly = TRUE), name))

# The survey has six-letter codes. Their names and ranks are model-labelled.
taxa <- read.table(header = TRUE, row.names = 1, text = "
    code   order        family         genus          specificEpithet
    arcpat Ericales     Ericaceae      Arctostaphylos patula
    artarb Asterales    Asteraceae     Artemisia      arbuscula
    ceamar Rosales      Rhamnaceae     Ceanothus      martinii
    chrvis Asterales    Asteraceae     Chrysothamnus  viscidiflorus
    shearg Rosales      Elaeagnaceae   Shepherdia     argentea
    symore Dipsacales   Caprifoliaceae Symphoricarpos oreophilus
")

# The positions are taken as UTM zone 12N on WGS 84. One plot has none.
located <- !is.na(brycesite$east)
points <- st_as_sf(brycesite[located, ], coords = c("east", "north"), crs = 32612)
degrees <- matrix(NA, nrow(brycesite), 2, dimnames = list(NULL, c("long", "lat")))
degrees[located, ] <- st_coordinates(st_transform(points, 4326))

depth <- ifelse(is.na(brycesite$depth), -9999, as.integer(brycesite$depth == "deep"))
grid <- cbind(round(degrees, 6), brycesite[c("elev", "slope", "av", "annrad", "grorad")], deep_soil = depth)
write.table(grid[located, ], "environment.tsv", sep = "\t", quote = FALSE, row.names = FALSE)

# Each presence is a record with a count of 1, at four decimals, in the columns where a GBIF download has these terms.
found <- which(bryceveg[rownames(taxa)] > 0, arr.ind = TRUE)
terms <- data.frame(
    individualCount = 1, decimalLatitude = round(degrees[found[, 1], "lat"], 4),
    decimalLongitude = round(degrees[found[, 1], "long"], 4), phylum = "Tracheophyta", class = "Magnoliopsida",
    taxa[found[, 2], ]
)
places <- c(27, 98, 99, 158, 159, 160, 162, 166, 170)
records <- setNames(as.data.frame(matrix("", nrow(terms), 170)), paste0("unused", 1:170))
records[places] <- terms
names(records)[places] <- names(terms)
write.table(records, gzfile("occurrence.txt.gz"), sep = "\t", quote = FALSE, row.names = FALSE, na = "")
