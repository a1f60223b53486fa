# Builds, verifies and audits the tasks that a change touches. On the main branch it also publishes them.
name: images

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: images-${{ github.ref }}

jobs:
  changed:
    runs-on: ubuntu-24.04
    outputs:
      tasks: ${{ steps.tasks.outputs.tasks }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install .
      - id: tasks
        env:
          CHANNEL: ${{ vars.CHANNEL }}
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: echo "tasks=$(python3 scripts/changed_tasks.py "$BASE")" >>"$GITHUB_OUTPUT"

  image:
    needs: changed
    if: needs.changed.outputs.tasks != '[]'
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    permissions:
      contents: read
      packages: write
    strategy:
      fail-fast: false
      matrix:
        task: ${{ fromJSON(needs.changed.outputs.tasks) }}
    env:
      TASK: ${{ matrix.task }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: hashFiles(format('lockfiles/{0}/lock.json', matrix.task)) != ''
        id: locked
        run: make install && .venv/bin/toolkit lock "$TASK" --check
      - name: Build to the committed digest, verify and audit
        env:
          # Repository variables. With ONLINE=1 the upstream cases run too, whose inputs can take gigabytes.
          # With CHANNEL=bioconda, so do the tasks that have no lock.
          CHANNEL: ${{ vars.CHANNEL }}
          ONLINE: ${{ vars.ONLINE }}
        run: |
          grep -qs "^ *data: substitute" "tasks/$TASK/cases.yml" || ONLINE=1
          make verify-all TASKS="$TASK"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: verify-all-${{ matrix.task }}
          path: verify-all.txt
          if-no-files-found: ignore
      - if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main' && steps.locked.outcome == 'success'
        name: Publish
        env:
          TOKEN: ${{ secrets.GITHUB_TOKEN }}
          # Both are optional. With them, the image is signed.
          COSIGN_KEY: ${{ secrets.COSIGN_KEY }}
          COSIGN_PASSWORD: ${{ secrets.COSIGN_PASSWORD }}
        run: |
          echo "$TOKEN" | docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin
          options=(--registry "ghcr.io/${GITHUB_REPOSITORY,,}" --source "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY")
          if [ -n "$COSIGN_KEY" ]; then options+=(--key env://COSIGN_KEY); fi
          .venv/bin/toolkit publish "$TASK" --move-tag "${options[@]}"
