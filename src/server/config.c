#include "server/config.h"

#include "base/text.h"
#include "server/address.h"
#include "server/cors.h"
#include "server/system.h"

#include <err.h>
#include <hanoi/hanoi.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define MEBIBYTE (UINT64_C(1) << 20)
#define DAY UINT64_C(86400)

enum { EXIT_BAD_SETTING = 2 };

/* A setting with `must_be` and `is_valid` is a text. Others are numbers, `least` to `most`. */
struct setting_info {
    const char *flag;
    const char *variable;
    size_t offset;
    const char *help;
    const char *fallback; /* the default; or, for a number, words that say how it is worked out */
    uint64_t least;
    uint64_t most;
    const char *must_be;
    bool (*is_valid)(const char *text);
};

static bool is_log_style(const char *text) {
    struct span style = span_of(text);
    return text_is(style, "text") || text_is(style, "json") || text_is(style, "off");
}

static bool is_base_path(const char *text) {
    for (const char *c = text; *c; c++)
        if (!is_letter(*c) && !is_digit(*c) && !is_one_of(*c, "/-._~"))
            return false;
    return text[0] == '\0' || (text[0] == '/' && !strstr(text, "//"));
}

static bool is_host(const char *text) {
    return text[0] != '\0';
}

#define FIELD(name) offsetof(struct config, name)

static const struct setting_info settings[] = {
    {"--host", "HANOI_HOST", FIELD(host), "address to listen on; :: for all",
     .fallback = "127.0.0.1", .must_be = "an IPv4 or IPv6 address", .is_valid = is_host},
    /* Not HANOI_PORT, which Kubernetes sets to tcp://... for a service named hanoi. */
    {"--port", "PORT", FIELD(port), "port to listen on; 0 takes a free one", .fallback = "8080",
     .most = 65535},
    {"--metrics-port", "HANOI_METRICS_PORT", FIELD(metrics_port),
     "a second port on --host, for /metrics alone", .fallback = "none", .most = 65535},
    {"--threads", "HANOI_THREADS", FIELD(threads),
     "network threads, and threads in each pool of jobs", .fallback = "the usable CPUs", .least = 1,
     .most = SYSTEM_MOST_THREADS},
    {"--max-moves", "HANOI_MAX_MOVES", FIELD(max_moves), "moves in one response; 0 for no cap",
     .fallback = "4294967296", .most = INT64_MAX},
    {"--max-states", "HANOI_MAX_STATES", FIELD(max_states), "positions in one search",
     .fallback = "268435456 on four pegs, else 16777216",
     .most = SIZE_MAX < HANOI_MOST_STATES ? SIZE_MAX : HANOI_MOST_STATES},
    {"--max-body", "HANOI_MAX_BODY", FIELD(max_body), "bytes in a request's body",
     .fallback = "67108864", .least = 1, .most = 1024 * MEBIBYTE},
    {"--max-memory", "HANOI_MAX_MEMORY", FIELD(max_memory),
     "bytes that all requests together may hold", .fallback = "268435456", .least = MEBIBYTE,
     .most = SIZE_MAX / 2},
    {"--max-streams", "HANOI_MAX_STREAMS", FIELD(max_streams), "long responses at once",
     .fallback = "1024", .least = 1, .most = 1000000},
    {"--max-connections", "HANOI_MAX_CONNECTIONS", FIELD(max_connections),
     "connections at once; near it, the longest idle is closed",
     .fallback = "--max-streams + 10000", .least = CONFIG_FEWEST_CONNECTIONS, .most = 2000000},
    {"--timeout", "HANOI_TIMEOUT", FIELD(timeout),
     "seconds for a silent client, a whole request, or a long job", .fallback = "30", .least = 1,
     .most = DAY},
    {"--drain", "HANOI_DRAIN", FIELD(drain), "seconds that running requests get at shutdown",
     .fallback = "8", .most = DAY},
    {"--cors-origin", "HANOI_CORS_ORIGIN", FIELD(cors_origin),
     "origins whose pages may call: *, none, or a list", .fallback = "*",
     .must_be = "*, none, or origins such as https://example.com with commas between",
     .is_valid = cors_setting_is_valid},
    {"--base-path", "HANOI_BASE_PATH", FIELD(base_path), "prefix that a proxy does not strip",
     .fallback = "", .must_be = "a path such as /hanoi", .is_valid = is_base_path},
    {"--trust-proxy", "HANOI_TRUST_PROXY", FIELD(trust_proxy),
     "proxies whose X-Forwarded-For names the client in the log", .fallback = "none",
     .must_be = "none, or addresses and ranges such as 10.0.0.0/8 with commas between",
     .is_valid = address_proxies_are_valid},
    {"--log", "HANOI_LOG", FIELD(log), "request log on standard output: text, json or off",
     .fallback = "text", .must_be = "text, json or off", .is_valid = is_log_style},
};

enum { SETTING_COUNT = sizeof settings / sizeof *settings };

static void read_number(const struct setting_info *setting, const char *source, struct span text,
                        uint64_t *number) {
    *number = strtoull(text.data, NULL, 10);
    if (!text_is_number(text) || *number < setting->least || *number > setting->most)
        errx(EXIT_BAD_SETTING,
             "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"", source,
             setting->least, setting->most, excerpt_of(text).text);
}

static void read_text(const struct setting_info *setting, const char *source, struct span text,
                      const char **copy) {
    *copy = strndup(text.data, text.size);
    if (!*copy)
        system_fail_to_start();
    if (!setting->is_valid(*copy))
        errx(EXIT_BAD_SETTING, "%s must be %s, not \"%s\"", source, setting->must_be,
             excerpt_of(text).text);
}

/* `given` is the flag's value, or NULL. */
static void read_setting(struct config *config, const struct setting_info *setting,
                         const char *given) {
    const char *source = given ? setting->flag : setting->variable;
    /* Settings often come from files, with a carriage return or other spaces around them. */
    struct span text = text_trim(span_of(given ? given : getenv(setting->variable)));
    if (!given && text.size == 0)
        text = span_of(setting->fallback);
    void *field = (char *)config + setting->offset;
    if (setting->must_be)
        read_text(setting, source, text, field);
    else if (text_is_number(text) || !text_is(text, setting->fallback))
        read_number(setting, source, text, field);
}

/* Takes "--flag value" or "--flag=value" off the arguments. */
static void read_flag(char ***arguments, const char *given[SETTING_COUNT]) {
    const char *argument = **arguments;
    size_t size = strcspn(argument, "=");
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (strlen(settings[i].flag) == size && strncmp(argument, settings[i].flag, size) == 0) {
            given[i] = argument[size] == '=' ? &argument[size + 1] : *++*arguments;
            if (!given[i])
                errx(EXIT_BAD_SETTING, "%s needs a value", argument);
            return;
        }
    }
    errx(EXIT_BAD_SETTING, "there is no flag \"%s\"; --help lists them",
         excerpt_of(span_of(argument)).text);
}

const struct config *config_read(char **flags) {
    static struct config config = {.max_states = HANOI_DEFAULT_STATES,
                                   .metrics_port = CONFIG_NO_PORT};
    const char *given[SETTING_COUNT] = {NULL};
    for (; *flags; flags++) {
        if (strcmp(*flags, "--health-check") == 0)
            config.is_health_check = true;
        else
            read_flag(&flags, given);
    }
    for (size_t i = 0; i < SETTING_COUNT; i++)
        read_setting(&config, &settings[i], given[i]);
    if (config.threads == 0)
        config.threads = system_usable_cpus();
    if (config.max_connections == 0)
        config.max_connections = config.max_streams + 10000;
    return &config;
}

void config_print_help(void) {
    puts("A flag wins over its variable, and that over its default.\n");
    for (const struct setting_info *setting = settings; setting < settings + SETTING_COUNT;
         setting++)
        printf("  %-19s%s\n  %-19s(%s; default: %s)\n", setting->flag, setting->help, "",
               setting->variable, setting->fallback[0] ? setting->fallback : "none");
    puts("\n"
         "  --health-check     ask the server at --host and --port; exit 0 or 1\n"
         "  --version          print the version\n"
         "  --help             print this help");
}
