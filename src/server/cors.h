/* Which pages may call the service. `setting` is --cors-origin. */
#pragma once

#include <stdbool.h>

bool cors_setting_is_valid(const char *setting);

/* Whether answers differ by the Origin header. */
bool cors_varies(const char *setting);

/* The value for Access-Control-Allow-Origin, or NULL. `origin` may be NULL. */
const char *cors_allowed_origin(const char *setting, const char *origin);
