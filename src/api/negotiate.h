/* What a client prefers, by its Accept and Accept-Encoding headers. NULL is an absent header. */
#pragma once

#include "encode/coding.h"
#include "encode/format.h"

const struct format *negotiate_format(const char *accept);
struct coding_choice negotiate_codings(const char *accept_encoding);
