#include "api/answer.h"

#include "encode/format.h"
#include "hanoi/count.h"

struct answer answer_begin(const struct names *names) {
    return (struct answer){.root = cJSON_CreateObject(), .names = names};
}

char *answer_end(struct answer *answer) {
    char *json = answer->failed ? NULL : cJSON_PrintUnformatted(answer->root);
    cJSON_Delete(answer->root);
    if (!json)
        return NULL;
    struct buffer text = {0};
    buffer_add_text(&text, json);
    buffer_add_text(&text, "\n");
    cJSON_free(json);
    if (text.failed)
        buffer_release(&text);
    return text.data;
}

void answer_expect_count(struct answer *answer, mpz_srcptr count) {
    if (!count_is_safe(count))
        answer->counts_as_strings = true;
}

cJSON *answer_add(struct answer *answer, cJSON *parent, const char *key, cJSON *item) {
    if (key ? cJSON_AddItemToObjectCS(parent, key, item) : cJSON_AddItemToArray(parent, item))
        return item;
    cJSON_Delete(item);
    answer->failed = true;
    return NULL;
}

cJSON *answer_put(struct answer *answer, const char *key, cJSON *item) {
    return answer_add(answer, answer->root, key, item);
}

/* Raw, because cJSON prints 10^15 as 1e+15, and loses digits soon after. */
cJSON *answer_count(const struct answer *answer, mpz_srcptr count) {
    struct buffer digits = {0};
    count_write(&digits, count);
    cJSON *item = NULL;
    if (!digits.failed)
        item = answer->counts_as_strings ? cJSON_CreateString(digits.data)
                                         : cJSON_CreateRaw(digits.data);
    buffer_release(&digits);
    return item;
}

cJSON *answer_peg(const struct answer *answer, int peg) {
    return cJSON_CreateStringReference(answer->names->name[peg]);
}

cJSON *answer_names(struct answer *answer) {
    cJSON *names = cJSON_CreateArray();
    for (int peg = 0; peg < answer->names->count; peg++)
        answer_add(answer, names, NULL, answer_peg(answer, peg));
    return names;
}

cJSON *answer_move(struct answer *answer, hanoi_move move) {
    cJSON *object = cJSON_CreateObject();
    answer_add(answer, object, "disk", cJSON_CreateNumber(move.disk));
    answer_add(answer, object, "from", answer_peg(answer, move.from));
    answer_add(answer, object, "to", answer_peg(answer, move.to));
    return object;
}

cJSON *answer_position(struct answer *answer, const struct position *position) {
    cJSON *pegs = cJSON_CreateArray();
    for (int peg = 0; peg < answer->names->count; peg++) {
        cJSON *disks = answer_add(answer, pegs, NULL, cJSON_CreateArray());
        for (int disk = position->disks; disk >= 1; disk--)
            if (position->peg_of[disk] == peg)
                answer_add(answer, disks, NULL, cJSON_CreateNumber(disk));
    }
    return pegs;
}
