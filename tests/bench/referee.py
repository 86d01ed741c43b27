"""The obvious referees, each of which knows one way to write moves.

Usage: referee.py FORM FILE. Prints the seconds that the work takes."""

import csv
import json
import re
import sys
import time

DISKS = 20
PEGS = {"left": 0, "mid": 1, "right": 2}
SENTENCE = re.compile(r"Move (\d+) from (\w+) to (\w+)")
ANY_MOVE = re.compile(r"(\d+)\D+([0-3A-C])\b\D+([0-3A-C])\b")


def solves(disks, moves):
    pegs = [list(range(disks, 0, -1)), [], []]
    for disk, source, target in moves:
        if not pegs[source] or pegs[source][-1] != disk:
            return False
        if pegs[target] and pegs[target][-1] < disk:
            return False
        pegs[target].append(pegs[source].pop())
    return len(pegs[2]) == disks


def numbered(rows):
    return ((int(disk), PEGS[a], PEGS[b]) for disk, a, b in rows)


def check_compact(text):
    assert solves(DISKS, json.loads(text)["moves"])


def check_text(text):
    assert solves(DISKS, numbered(SENTENCE.findall(text)))


def check_csv(text):
    assert solves(DISKS, numbered(csv.reader(text.splitlines()[1:])))


def scan_replies(text):
    """Only looks for moves, since no one pattern reads every style."""
    for line in text.splitlines():
        assert ANY_MOVE.findall(json.loads(line)["reply"])


REFEREES = {
    "compact": check_compact,
    "text": check_text,
    "csv": check_csv,
    "replies": scan_replies,
}

with open(sys.argv[2], encoding="utf-8") as file:
    content = file.read()
began = time.perf_counter()
REFEREES[sys.argv[1]](content)
print(time.perf_counter() - began)
