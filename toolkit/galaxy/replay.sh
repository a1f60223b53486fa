set -euo pipefail
files=${RECORDING:-$(cd "$(dirname "$0")" && pwd)}/files
mkdir -p /task/galaxy/bin
cd /task/galaxy

# Galaxy's own tools call `python`, which Debian names python3.
command -v python >/dev/null || ln -sf "$(command -v python3)" bin/python
export PATH=$PATH:$PWD/bin PYTHONWARNINGS=ignore GALAXY_SLOTS=${GALAXY_SLOTS:-1}
export GALAXY_MEMORY_MB_PER_SLOT=$((GALAXY_MEMORY_MB / GALAXY_SLOTS))

# bring PATH copies a file or folder of the recording to that place.
bring() { mkdir -p "$(dirname "$1")" && cp -RT "$files/$1" "$1" && chmod -R u+w "$1"; }
# link SOURCE PATH gives a file a second name.
link() { mkdir -p "$(dirname "$2")" && ln -sfn "$1" "$2"; }
# has FILE SHA256 tells whether the file is as it was in the recorded run.
has() { [ "$(sha256sum <"$1")" = "$2  -" ]; }
# answer FILE NAME puts a file into final_answer.
answer() { mkdir -p "$(dirname "../final_answer/$2")" && cp -LT "$1" "../final_answer/$2"; }

# job NAME STATUS OUTPUT... runs its standard input in NAME/working, as Galaxy does. It must end with that status.
job() {
    local folder=$PWD/$1 status=0 output
    mkdir -p "$folder"/{working,outputs,tmp,home}
    if [ -d "$files/$1" ]; then bring "$1"; fi
    for output in "${@:3}"; do : >"$folder/outputs/$output"; done
    cat >"$folder/script.sh"
    env --chdir "$folder/working" _GALAXY_JOB_DIR="$folder" {HOME,_GALAXY_JOB_HOME_DIR}="$folder/home" \
        {TMPDIR,TMP,TEMP,_GALAXY_JOB_TMP_DIR}="$folder/tmp" bash ../script.sh \
        </dev/null >"$folder/outputs/tool_stdout" 2>"$folder/outputs/tool_stderr" || status=$?
    echo "$status" >"$folder/status"
    tail -n 15 "$folder/outputs/tool_stderr" | awk 1
    [ "$2" = any ] || [ "$2" = "$status" ] || return "$((status ? status : 1))"
}
