#!/bin/sh
# Renews the figures in a page's tables: make bench | record-bench.sh [PAGE]
# A row is found by its first cell; one that begins with "…" by that of the row it goes on from too.
# Rows that the bench did not print are named, and stay as they are. The status is then 1.
set -eu
page=${1:-$(dirname "$0")/../docs/performance.md}

status=0
renewed=$(awk -F ' *[|] *' '
    !/^\|/ || $2 == "work" || $2 == "---" { if (is_page) print; next }
    $2 !~ /^…/ { subject = $2 }
    { key = subject "|" $2; sub(/; [0-9]+ rounds$/, "", $5) }
    !is_page { rows[key] = "| " $2 " | " $3 " | " $5 " |"; next }
    key in rows { print rows[key]; next }
    { print; print "not measured: " $2 > "/dev/stderr"; is_stale = 1 }
    END { exit is_stale }
' - is_page=1 "$page") || status=$?
[ "$status" -gt 1 ] || printf '%s\n' "$renewed" >"$page"
exit "$status"
