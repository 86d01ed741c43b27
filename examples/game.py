#!/usr/bin/env python3
"""Lets a model play one move a turn, and tells it when a move is refused.

Usage: game.py DISKS COMMAND
The command reads a prompt and writes a reply. The status is 1 if the model
runs out of turns. It needs hanoi on the PATH.
"""
import json
import shlex
import subprocess
import sys
from typing import Any


def run(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, encoding="utf-8",
                          stdout=subprocess.PIPE, check=True).stdout


def hanoi(*words: str, text: str = "") -> Any:
    return json.loads(run(["hanoi", *words], text).split("\n")[0])


def fault_of(verdict: dict[str, Any]) -> str:
    if "error" in verdict or verdict["read"]["moves"] != 1:
        return "a reply must be one move"
    if verdict["outcome"] == "doubtful":
        return str(verdict["read"]["doubts"][0]["detail"])
    return str(verdict["illegal"]["detail"]) if verdict["illegal"] else ""


def play(disks: int, model: list[str]) -> bool:
    state = hanoi("puzzle", "-n", str(disks))
    fault = ""
    for turn in range(1, 3 * 2**disks):
        prompt = f"{state['prompt']}\n\nTurn {turn}: give only the next move."
        if fault:
            prompt += f" Your last was refused: {fault}."
        record = {"puzzle": state["puzzle"], "reply": run(model, prompt)}
        verdict = hanoi("grade", text=json.dumps(record))
        if fault := fault_of(verdict):
            print(f"{turn}: {fault}")
            continue
        position = json.dumps(verdict["position"])
        print(f"{turn}: {position}, {verdict['remaining']} to go")
        if verdict["solved"]:
            return True
        state = hanoi("puzzle", "--start", position)
    return False


if __name__ == "__main__":
    if len(sys.argv) != 3 or not sys.argv[1].isdecimal():
        sys.exit(__doc__)
    sys.exit(0 if play(int(sys.argv[1]), shlex.split(sys.argv[2])) else 1)
