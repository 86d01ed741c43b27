#!/bin/sh
# Runs each program in a folder at each size, and writes one CSV of the verdicts.
# A program gets the number of disks as its argument and on standard input, and prints its moves.
# The programs run with your rights: use a container for those that you have not read.
set -eu
usage() {
    echo "Usage: class.sh FOLDER DISKS... [FLAG of hanoi verify]..." >&2
    exit 2
}
[ -d "${1:-}" ] || usage
folder=$1
shift
sizes=
while [ $# -gt 0 ] && [ "${1#-}" = "$1" ]; do
    sizes="$sizes $1"
    shift
done
[ -n "$sizes" ] || usage
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# A student's text as one cell, which a spreadsheet will not take for a formula.
cell() {
    printf '%s\n' "$(printf '%s' "$1" | tr -d '[:cntrl:]')" |
        sed -e "s/^ *[-=+@]/'&/" -e 's/"/""/g' -e '/[",;]/s/.*/"&"/'
}

# An endless program is cut off, and what it printed is judged.
run() {
    {
        {
            echo "$2" | timeout -k 1 "${SECONDS_EACH:-5}" "$1" "$2" && status=0 || status=$?
            echo "$status" >"$work/status"
        } 2>&1 >&3 | tail -c 1000 >"$work/errors"
    } 3>&1 | head -c 50000000 >"$work/output"
    status=$(cat "$work/status")
    case $status in 124 | 137) status=timeout ;; esac
}

failure() {
    if [ "$status" = timeout ]; then
        echo "The program did not end within ${SECONDS_EACH:-5} s."
    elif [ "$status" -gt 128 ] && signal=$(kill -l "$status" 2>/dev/null); then
        [ "$signal" = PIPE ] && echo "The program printed too much." ||
            echo "The program crashed, with signal $signal."
    else
        cause=$({ grep -i error "$work/errors" || cat "$work/errors"; } | tail -n 1)
        echo "The program failed, with status $status${cause:+: }${cause:-.}"
    fi
}

echo n,file,outcome,solved,optimal,score,progress,count,minimum,first_illegal,doubts,message,exit
for disks in $sizes; do
    for program in "$folder"/*; do
        [ -f "$program" ] || continue
        run "$program" "$disks"
        row=$(cd "$work" && hanoi verify -n "$disks" "$@" --report csv output | tail -n 1)
        [ -n "$row" ] || exit 2 # hanoi has refused a flag, and said why
        message=$(printf '%s\n' "$row" | cut -d , -f 11-)
        # Where a program's own failure has cut its moves short, that is the cause.
        case $status,$row in
        0,* | *,output,optimal,* | *,output,solved,* | *,output,illegal,*) ;;
        *) message=$(cell "$(failure)") ;;
        esac
        printf '%s,%s,%s,%s,%s\n' "$disks" "$(cell "${program##*/}")" \
            "$(printf '%s\n' "$row" | cut -d , -f 2-10)" "$message" "$status"
    done
done
