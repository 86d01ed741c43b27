#include "api/json/params.h"

#include <math.h>

static bool refuse_json(enum param param, const char *fault, const cJSON *value, const char *advice,
                        struct problem *problem) {
    struct buffer text = {0};
    json_write(&text, value);
    refuse(problem, PROBLEM_INVALID_PARAMETER, param_name(param), "`%s` %s %s; %s",
           param_name(param), fault, excerpt_of(buffer_span(&text)).text, advice);
    buffer_release(&text);
    return false;
}

static bool write_plain(struct buffer *text, enum param param, const cJSON *value,
                        struct problem *problem) {
    enum param_type type = param_table[param].type;
    double number = cJSON_IsNumber(value) ? value->valuedouble : NAN;
    if (cJSON_IsString(value))
        buffer_add_text(text, value->valuestring);
    else if (number >= 0x1p53)
        return refuse(problem, PROBLEM_INVALID_PARAMETER, param_name(param),
                      "`%s` is a JSON number above 2^53-1, where numbers lose digits; give it as a "
                      "string",
                      param_name(param));
    else if (number > -0x1p53 && number == floor(number))
        buffer_printf(text, "%lld", (long long)number);
    else if (cJSON_IsNumber(value) || (cJSON_IsBool(value) && type == TYPE_SWITCH) ||
             (cJSON_IsArray(value) && type == TYPE_POSITION))
        json_write(text, value);
    else if (!cJSON_IsNull(value))
        return refuse_json(param, "cannot be", value, "give it as a string, as in a query",
                           problem);
    return true;
}

static bool write_value(struct buffer *text, enum param param, const cJSON *value,
                        struct problem *problem) {
    if (!cJSON_IsArray(value) || param_table[param].type != TYPE_LIST)
        return write_plain(text, param, value, problem);
    for (const cJSON *item = value->child; item; item = item->next) {
        if (cJSON_IsString(item) && strchr(item->valuestring, ','))
            return refuse_json(param, "has a comma in", item, "no element may", problem);
        if (!write_plain(text, param, item, problem))
            return false;
        buffer_add_text(text, item->next ? "," : "");
    }
    return true;
}

bool json_params_add(struct params *params, struct span key, const cJSON *value,
                     struct problem *problem) {
    enum param param;
    if (!param_texts_identify(params, key, false, &param, problem))
        return false;
    struct buffer text = {0};
    bool ok = !param_texts_obeys(params, param, span_of(cJSON_GetStringValue(value))) ||
              (write_value(&text, param, value, problem) &&
               (!text.failed || refuse_for_memory(problem)) &&
               param_texts_set(params, param, buffer_span(&text), problem));
    buffer_release(&text);
    return ok;
}

bool json_params_read(struct params *params, const struct json *json, struct span text) {
    text = text_trim(text);
    if (text.size == 0)
        return true;
    if (text.data[0] != '{')
        return refuse(json->problem, PROBLEM_INVALID_BODY, NULL,
                      "the body must be a JSON object of parameters, such as {\"n\":3}, not \"%s\"",
                      excerpt_of(text).text);
    cJSON *object = json_parse(json, text);
    bool ok = object != NULL;
    for (const cJSON *item = ok ? object->child : NULL; ok && item; item = item->next)
        ok = json_params_add(params, span_of(item->string), item, json->problem);
    cJSON_Delete(object);
    return ok;
}
