/* The validator: what a request's parameters mean, or why they mean nothing. */
#pragma once

#include "api/params.h"
#include "encode/format.h"
#include "hanoi/puzzle.h"

enum { COUNT_MOST_DIGITS = 1000 };

struct request {
    hanoi_puzzle puzzle;
    struct names names;
    hanoi_method method;
    const struct format *format; /* NULL where none is named */
    bool has_limit;
    mpz_t offset;
    mpz_t limit;
    mpz_t step;
};

void request_init(struct request *request);
void request_release(struct request *request);

bool request_validate(struct request *request, const struct params *params,
                      struct problem *problem);

/* Empty text leaves the count as it is. `parameter` is named in a refusal. */
bool request_read_count(mpz_t count, struct span text, const char *parameter,
                        struct problem *problem);
