#pragma once

#include "support/suite.h"

void library_suite(SRunner *runner);
void three_pegs_suite(SRunner *runner);
void stacks_suite(SRunner *runner);
void frame_stewart_suite(SRunner *runner);
void search_suite(SRunner *runner);
void grade_suite(SRunner *runner);
void allowance_suite(SRunner *runner);
void stream_suite(SRunner *runner);
void gzip_suite(SRunner *runner);
void validator_suite(SRunner *runner);
void solve_suite(SRunner *runner);
void questions_suite(SRunner *runner);
void verdicts_suite(SRunner *runner);
void submission_suite(SRunner *runner);
