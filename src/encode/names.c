#include "encode/names.h"

#include <stdio.h>
#include <string.h>

static void quote_for_json(const char *name, char *out) {
    *out++ = '"';
    for (; *name; name++) {
        if (*name == '"' || *name == '\\')
            *out++ = '\\';
        *out++ = *name;
    }
    *out++ = '"';
    *out = '\0';
}

void names_spell(const struct names *names, int peg, enum spelling spelling,
                 char spelled[SPELLED_NAME_SIZE]) {
    const char *name = names->name[peg];
    if (spelling == SPELL_JSON) {
        quote_for_json(name, spelled);
    } else if (spelling == SPELL_CSV) {
        csv_write_cell(spelled, name);
    } else if (spelling == SPELL_NUMBER && !names->numeric) {
        snprintf(spelled, SPELLED_NAME_SIZE, "%d", peg);
    } else {
        /* A JSON number has no leading zeros. */
        while (spelling == SPELL_NUMBER && name[0] == '0' && name[1] != '\0')
            name++;
        memcpy(spelled, name, strlen(name) + 1);
    }
}
