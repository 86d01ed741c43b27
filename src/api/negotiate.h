/* What a client prefers, by its Accept and Accept-Encoding headers. NULL is an absent header. */
#pragma once

#include "encode/format.h"

const struct format *negotiate_format(const char *accept);
bool negotiate_gzip(const char *accept_encoding);
