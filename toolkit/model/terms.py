"""The fixed names that several stages share. It imports little, because the command line reads it as it starts."""

from pathlib import Path
from typing import Literal

DATA = Path(__file__).parents[1] / "data"  # the tables that ship with the toolkit

# In a container
WORK = "/task"
INPUTS = "/inputs"
ANSWER = "final_answer"  # in WORK
DOWNLOADED = ".made-outside-galaxy"  # in a trace of Galaxy's jobs: an answer file that none of them left

# In a workspace. Each of the parts has a folder for each task.
PARTS = ("lockfiles", "containers", "tasks")
WORKFLOW_FOLDER = "workflow"  # in a task's folder

Prompt = Literal["open", "guided"]
ReferenceKind = Literal["script", "galaxy", "replay"]  # what runs a case at Level 2; its flag is --engine


EVERYTHING = "*"  # for `lock --update` with no name

# Two ways to score an answer. Any other name is that of a metric for the whole answer.
ASSERTIONS, BY_OUTPUT = "assertions", "outputs"
RULES = 3  # the version of the rules that make a score
