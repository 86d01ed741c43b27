/* Run one command, or serve. */
#include "cli/command.h"
#include "cli/messages.h"
#include "server/server.h"
#include "server/sockets.h"

#include <hanoi/hanoi.h>
#include <stdio.h>
#include <stdlib.h>

static bool has_word(char **words, const char *word) {
    while (*words && strcmp(*words, word) != 0)
        words++;
    return *words != NULL;
}

/* NULL for serve. */
static const struct route *route_of_command(const char *command) {
    for (const struct route *route = routes; route < unknown_route; route++)
        if (route->example && strcmp(command, route->path + 1) == 0)
            return route;
    if (strcmp(command, "serve") != 0)
        give_up_saying("there is no command \"%s\"; --help lists them",
                       excerpt_of(span_of(command)).text);
    return NULL;
}

int main(int argc, char **argv) {
    /* "hanoi help solve" is "hanoi solve --help". */
    bool is_help = argc > 1 && strcmp(argv[1], "help") == 0;
    char **words = argv + 1 + is_help;
    const struct route *route = *words && **words != '-' ? route_of_command(*words++) : NULL;
    is_help = is_help || has_word(words, "--help") || has_word(words, "-h");
    if (is_help && route) {
        messages_print_help(route);
    } else if (is_help) {
        messages_print_commands();
        config_print_help();
    } else if (route) {
        return command_run(route, words);
    } else if (has_word(words, "--version")) {
        puts("hanoi " HANOI_VERSION);
    } else {
        const struct config *config = config_read(words);
        if (config->is_health_check)
            socket_check_health(config);
        else
            server_run(*config);
        return EXIT_SUCCESS;
    }
    write_out(span_of(""), EXIT_SUCCESS); /* which notices a full disk */
    return EXIT_SUCCESS;
}
