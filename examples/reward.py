"""A reward function for TRL's GRPOTrainer. It needs hanoi on the PATH.

    hanoi generate -n 5 --count 200 --format ndjson > puzzles.jsonl

    puzzles = load_dataset("json", data_files="puzzles.jsonl")["train"]
    GRPOTrainer(model, reward_funcs=hanoi_reward, train_dataset=puzzles)
"""
import json
import subprocess
from collections.abc import Sequence
from typing import Any


def reward_of(verdict: dict[str, Any]) -> float:
    """Any solution beats any other answer, and a doubt earns nothing."""
    if verdict["outcome"] == "bad_record":
        raise ValueError(verdict["message"])
    if verdict["solved"]:
        return 0.5 + 0.5 * float(verdict.get("score", 0))
    if verdict["outcome"] == "no_answer" or verdict["read"]["doubts"]:
        return 0.0
    return 0.25 * float(verdict.get("progress", 0))


def hanoi_reward(completions: Sequence[str | list[dict[str, Any]]],
                 puzzle: Sequence[dict[str, Any]],
                 **kwargs: Any) -> list[float]:
    """A completion is text or chat messages; `puzzle` is the column."""
    records = [{"puzzle": one, "reply": completion}
               for one, completion in zip(puzzle, completions, strict=True)]
    # The prompts ask for answer tags. A draft that was cut off has none.
    lines = subprocess.run(["hanoi", "grade", "--answer-tag", "answer"],
                           input=json.dumps(records).encode(),
                           stdout=subprocess.PIPE, check=True).stdout
    return [reward_of(json.loads(line)) for line in lines.splitlines()[:-1]]
