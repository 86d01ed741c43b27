#pragma once

#include <stddef.h>

/*
 * The bytes that a command may take, by the machine, its cgroups and `ulimit -v`. Linux grants more
 * than it has, and kills the process that then uses it, so a search must stop by itself before.
 */
size_t memory_available(void);
