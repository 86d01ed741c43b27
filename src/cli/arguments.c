#include "cli/arguments.h"

#include "cli/io.h"

#include <inttypes.h>
#include <stdlib.h>

/*
 * "--rules=star", "-n3" or "-n=3". The value has no data where it is the next word. The hyphen of
 * "--disk-names" becomes the underscore that the parameter has.
 */
static struct query_item split_flag(char *word) {
    bool is_long = word[1] == '-' || is_letter(word[2]); /* which may lack a dash */
    char *name = word + (word[1] == '-' ? 2 : 1);
    size_t size = is_long ? strcspn(name, "=") : 1;
    for (char *hyphen; (hyphen = memchr(name, '-', size));)
        *hyphen = '_';
    struct query_item flag = {{name, size}};
    if (name[size] != '\0')
        flag.value = span_of(&name[size + (name[size] == '=')]);
    return flag;
}

static uint64_t read_max_states(struct span text) {
    uint64_t states = strtoull(text.data, NULL, 10);
    if (!text_is_number(text) || states > HANOI_MOST_STATES)
        give_up_saying("--max-states must be a whole number from 0 to %" PRIu64 ", not \"%s\"",
                       HANOI_MOST_STATES, excerpt_of(text).text);
    return states;
}

/* Takes the flag that `*words` points to, and moves on to its value if that is the next word. */
static void take_flag(struct params *params, char ***words, uint64_t *max_states) {
    struct excerpt shown = excerpt_of(span_of(**words));
    struct query_item flag = split_flag(**words);
    struct span next = span_of((*words)[1]);
    bool is_limit = text_is(flag.name, "max_states");
    enum param param = PARAM_N;
    struct problem problem;
    if (!is_limit && !param_texts_identify(params, flag.name, true, &param, &problem))
        give_up(&problem);
    bool is_switch = param != PARAM_PASSED_OVER && param_table[param].type == TYPE_SWITCH;
    if (!flag.value.data && is_switch && !text_is(next, "true") && !text_is(next, "false"))
        flag.value = span_of("true");
    if (!flag.value.data && !(*words)[1])
        give_up_saying("%s needs a value", shown.text);
    if (!flag.value.data)
        flag.value = span_of(*++*words);
    /* A route passes over a format or limit left in an address. A command would seem to obey it. */
    if (!param_texts_obeys(params, param, flag.value) && !text_is(flag.value, "json"))
        give_up_saying("`%s` does not take `%s` \"%s\"; see its --help", params->route->path,
                       excerpt_of(flag.name).text, excerpt_of(flag.value).text);
    if (is_limit)
        *max_states = read_max_states(flag.value);
    else if (!param_texts_set(params, param, flag.value, &problem))
        give_up(&problem);
}

uint64_t arguments_read(struct request *request, char **words) {
    const struct route *route = request->route;
    request->params = (struct params){route, route->params};
    uint64_t max_states = HANOI_DEFAULT_STATES;
    char **files = words;
    size_t file_count = 0;
    for (bool has_flags = true; *words; words++) {
        struct excerpt shown = excerpt_of(span_of(*words));
        if (has_flags && strcmp(*words, "--") == 0)
            has_flags = false;
        else if (has_flags && (*words)[0] == '-' && (*words)[1] != '\0')
            take_flag(&request->params, &words, &max_states);
        else if (!route->takes_moves)
            give_up_saying("\"%s\" needs a flag before it, as in `%s?n=3`", shown.text,
                           route->path);
        else if (route->takes_records && file_count > 0)
            give_up_saying("`%s` reads one file, and \"%s\" is a second; join them with cat",
                           route->path, shown.text);
        else
            files[file_count++] = *words;
    }
    files[file_count] = NULL;
    return max_states;
}
