"""Where a file is today, if its case gives an address that cannot be used as it is."""

import re

# Zenodo stopped serving files by their bucket in October 2023, and has no way to ask for a bucket's record.
_BY_BUCKET = re.compile(r"(?i)https?://(?:www\.)?zenodo\.org/api/files/([0-9a-f-]{36})/([^?#]+).*")
# The buckets in three tests of the Galaxy Training Network. Each record is the one from which the same tutorial
# takes the files of the same names.
_RECORDS = {
    "4cc718d4-8a36-4d05-a211-b954fbc015f7": 3813447,  # clustering_machinelearning
    "0b6b7422-42dc-489e-9567-a9de12c6972e": 940733,  # unicycler-assembly
    "287966da-5411-4f79-8cfb-0ffa84d0d6cc": 582600,  # debruijn-graph-assembly
}
ZENODO_FORM = "https://zenodo.org/records/ID/files/NAME"


def is_retired(url: str) -> bool:
    return bool(_BY_BUCKET.fullmatch(url))


def current_address(url: str) -> str:
    """The address to ask. Two addresses name the same file if this gives the same for both."""
    if (old := _BY_BUCKET.fullmatch(url)) and (record := _RECORDS.get(old[1].lower())):
        return f"https://zenodo.org/records/{record}/files/{old[2]}"
    # The large archives of sequence data serve their FTP folders by HTTPS too.
    return re.sub(r"(?i)^ftp://([^/]*?)(?::21)?/", r"https://\1/", url)
