"""The five kinds of table, from each sample's calls as lists of CHROM, POS, FILTER, REF, ALT, DP, AF, DP4, SB, EFF."""

from pathlib import Path

CALL = ["CHROM", "POS", "FILTER", "REF", "ALT", "DP", "AF", "DP4", "SB"]
EFFECT = ["IMPACT", "FUNCLASS", "EFFECT", "GENE", "CODON", "AA", "TRID"]
LONG = [f"EFF[*].{name}" for name in EFFECT]


def write(name, columns, rows):
    path = Path("final_answer", name)
    path.parent.mkdir(exist_ok=True)
    lines = [columns, *([str(row[column]) for column in columns] for row in rows)]
    path.write_text("".join("\t".join(line) + "\n" for line in lines))


def effects_of(text):
    for effect in text.split(","):
        name, _, rest = effect.partition("(")
        cells = rest.split("|") + [""] * 9
        values = [each or "." for each in (cells[0], cells[1], name, cells[5], cells[2], cells[3], cells[8])]
        yield dict(zip(EFFECT + LONG, values * 2, strict=True))


def passes(call):
    return call["FILTER"] in ("PASS", ".")


def extremes(calls):
    return {"min(AF)": min(each["AF"] for each in calls), "max(AF)": max(each["AF"] for each in calls)}


def report(samples):
    calls, variants, sites = [], {}, {}
    for sample, records in samples.items():
        rows = []
        for *cells, effects in records:
            row = dict(zip(CALL, cells, strict=True))
            forward, reverse = map(int, row["DP4"].split(",")[2:])
            frequency = round((forward + reverse) / int(row["DP"]), 6)
            row |= {"AF": float(row["AF"]), "DP4[2]": forward, "DP4[3]": reverse, "AFrecalc": frequency}
            rows += [row | each for each in effects_of(effects)]
            change = f"{row['REF']}>{row['ALT']}"
            call = row | next(effects_of(effects)) | {"Sample": sample, "AF": frequency, "AFcaller": row["AF"]}
            calls.append(call := call | {"change": change, "change_with_pos": f"{row['POS']}:{change}"})
            variants.setdefault(call["change_with_pos"], []).append(call)
            sites.setdefault(call["POS"], []).append(call)
        write(f"effects/{sample}", [*CALL, *LONG, "DP4[2]", "DP4[3]", "AFrecalc"], rows)
    columns = ["Sample", *CALL[:7], "AFcaller", "DP4", "SB", *EFFECT, "change", "change_with_pos"]
    write("all_variants.tsv", columns, calls)

    good = {name: group for name, group in variants.items() if any(map(passes, group))}
    summaries = [
        {
            "countunique(Sample)": len(group),
            **extremes(group),
            "SAMPLES(above-thresholds)": ",".join(each["Sample"] for each in group if passes(each)),
            "SAMPLES(all)": ",".join(each["Sample"] for each in group),
            "AFs(all)": ",".join(str(each["AF"]) for each in group),
        }
        for group in good.values()
    ]
    rows = [group[0] | summary for group, summary in zip(good.values(), summaries, strict=True)]
    rows.sort(key=lambda row: int(row["POS"]))
    write("by_variant.tsv", ["POS", "REF", "ALT", *EFFECT, *summaries[0], "change"], rows)

    counted = {f"countunique({name})": name for name in ("change", "FUNCLASS")}
    rows = [
        call | extremes(group) | {title: len({each[name] for each in group}) for title, name in counted.items()}
        for call in calls
        if any(map(passes, group := sites[call["POS"]]))
    ]
    columns = ["Sample", *CALL[1:7], "AFcaller", "SB", "DP4", *EFFECT, "min(AF)", "max(AF)", *counted, "change"]
    write("by_sample.tsv", columns, rows)
    for sample in samples:
        rows = [call for call in calls if call["Sample"] == sample and call["change_with_pos"] in good]
        write(f"for_plotting/{sample}", ["Sample", *CALL, *LONG], rows)
