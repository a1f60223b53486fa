#!/bin/bash
# The task's reference, run as `toolkit verify` runs it.
cd /task && exec bash -Eeo pipefail /solution/reference.sh
