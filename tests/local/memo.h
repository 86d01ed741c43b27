/* The reader's memo is a shortcut, so the scan must find the same with it and without it. */
#pragma once

#include "base/bytes.h"

#include <stdbool.h>

bool memo_changes_nothing(int disks, struct span text);
