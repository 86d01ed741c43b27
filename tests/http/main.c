#include "http/http.h"

int main(void) {
    static void (*const suites[])(SRunner *) = {
        routes_suite, protocol_suite, settings_suite, limits_suite,
        jobs_suite,   shutdown_suite, watching_suite,
    };
    curl_global_init(CURL_GLOBAL_DEFAULT);
    return suites_run(suites, COUNT_OF(suites));
}
