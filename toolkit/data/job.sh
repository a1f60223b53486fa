# Reads /inputs/job.json for a reference. It runs on the task's own Python, which may be as old as 3.5.
#
#   job [--default VALUE] LABEL [ELEMENT...]   a path or a value; of a collection, its elements' names, one on each line
#   job --files LABEL [ELEMENT...]             each path below it, one on each line
#   job threads                                the number of threads
job() {
    python3 -I -S - "$@" <<'END'
import json, sys

def files(item):
    return [path for each in item.values() for path in files(each)] if isinstance(item, dict) else [item]

words, default = sys.argv[1:], None
if words[0] == "--default":
    default, words = words[1], words[2:]
wants_files = words[0] == "--files"
if wants_files:
    words = words[1:]
job = json.load(open("/inputs/job.json", encoding="utf-8"))
item = {**job, **job["inputs"]}
for word in words:
    item = item.get(word) if isinstance(item, dict) else None
if item is None and default is None:
    sys.exit("job: the case has no `{}`".format(" ".join(words)))
if item is None:
    item = default
for line in files(item) if wants_files else item if isinstance(item, (dict, list)) else [item]:
    print(line if isinstance(line, str) else json.dumps(line))
END
}
