# Builds and verifies the tasks that a change touches. On the main branch it also publishes them.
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
      - run: pip install .
      - run: toolkit lock "$TASK" --check
      - name: Build, and compare with the committed digest
        run: toolkit build "$TASK"
      - name: Verify
        env:
          # Set the repository variable ONLINE to 1 to run the upstream cases too. Their inputs can take gigabytes.
          ONLINE: ${{ vars.ONLINE }}
        run: |
          options=()
          if [ "$ONLINE" = 1 ] || ! grep -q "^ *data: substitute" "tasks/$TASK/cases.yml"; then options=(--online); fi
          toolkit verify "$TASK" --level 2 "${options[@]}"
      - if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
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
          toolkit publish "$TASK" --move-tag "${options[@]}"
