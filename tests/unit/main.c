#include "unit/suites.h"

int main(void) {
    static void (*const suites[])(SRunner *) = {
        library_suite, three_pegs_suite, stacks_suite,   frame_stewart_suite, search_suite,
        grade_suite,   allowance_suite,  stream_suite,   gzip_suite,          validator_suite,
        solve_suite,   questions_suite,  verdicts_suite, submission_suite,
    };
    return suites_run(suites, COUNT_OF(suites));
}
