#include "api/json/writer.h"

#include "base/count.h"

struct json_writer json_begin(const struct names *names) {
    return (struct json_writer){.root = cJSON_CreateObject(), .names = names};
}

void json_write(struct buffer *out, const cJSON *item) {
    char *json = cJSON_PrintUnformatted(item);
    out->failed |= !json;
    buffer_add_text(out, json);
    cJSON_free(json);
}

void json_end(struct json_writer *writer, struct buffer *out, const char *ending) {
    out->failed |= writer->failed;
    json_write(out, writer->root);
    buffer_add_text(out, ending);
    cJSON_Delete(writer->root);
}

void json_expect_count(struct json_writer *writer, mpz_srcptr count) {
    if (count && !count_is_safe(count))
        writer->counts_as_strings = true;
}

cJSON *json_add(struct json_writer *writer, cJSON *parent, const char *key, cJSON *item) {
    if (key ? cJSON_AddItemToObjectCS(parent, key, item) : cJSON_AddItemToArray(parent, item))
        return item;
    cJSON_Delete(item);
    writer->failed = true;
    return NULL;
}

cJSON *json_put(struct json_writer *writer, const char *key, cJSON *item) {
    return json_add(writer, writer->root, key, item);
}

/* Raw, because cJSON prints 10^15 as 1e+15, and loses digits soon after. */
cJSON *json_count(const struct json_writer *writer, mpz_srcptr count) {
    char digits[HANOI_MAX_DISKS]; /* the largest count is below 3^1000, which has 478 */
    gmp_snprintf(digits, sizeof digits, "%Zd", count);
    return writer->counts_as_strings ? cJSON_CreateString(digits) : cJSON_CreateRaw(digits);
}

/* Raw too, which is several times as fast as printing a double. */
cJSON *json_size(size_t number) {
    char digits[sizeof "18446744073709551615"];
    char *first = &digits[sizeof digits - 1];
    for (*first = '\0'; number > 0 || *first == '\0'; number /= 10)
        *--first = (char)('0' + number % 10);
    return cJSON_CreateRaw(first);
}

cJSON *json_peg(const struct json_writer *writer, int peg) {
    return cJSON_CreateStringReference(writer->names->name[peg]);
}

cJSON *json_names(struct json_writer *writer) {
    cJSON *names = cJSON_CreateArray();
    for (int peg = 0; peg < writer->names->count; peg++)
        json_add(writer, names, NULL, json_peg(writer, peg));
    return names;
}

cJSON *json_move(struct json_writer *writer, hanoi_move move) {
    cJSON *object = cJSON_CreateObject();
    json_add(writer, object, "disk", move.disk > 0 ? json_size(move.disk) : cJSON_CreateNull());
    json_add(writer, object, "from", json_peg(writer, move.from));
    json_add(writer, object, "to", json_peg(writer, move.to));
    return object;
}

cJSON *json_position(struct json_writer *writer, const uint8_t *position, int disks) {
    cJSON *pegs = cJSON_CreateArray();
    for (int peg = 0; peg < writer->names->count; peg++) {
        cJSON *stack = json_add(writer, pegs, NULL, cJSON_CreateArray());
        for (int disk = disks; disk >= 1; disk--)
            if (position[disk - 1] == peg)
                json_add(writer, stack, NULL, json_size((size_t)disk));
    }
    return pegs;
}
