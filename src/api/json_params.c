#include "api/json_params.h"

static bool refuse_type(const struct json *json, enum param param, struct span value) {
    return refuse(json->problem, PROBLEM_INVALID_PARAMETER, param_name(param),
                  "%s cannot be %s; give it as a string, as in a query", param_name(param),
                  excerpt_of(value).text);
}

static bool write_scalar(const struct json *json, enum param param, struct span value,
                         struct buffer *text) {
    if (is_one_of(value.data[0], "[{"))
        return refuse_type(json, param, value);
    cJSON *item = json_parse(json, value);
    if (!item)
        return false;
    bool ok = true;
    if (cJSON_IsString(item))
        buffer_add_text(text, item->valuestring);
    else if (json_is_safe_integer(item))
        buffer_printf(text, "%lld", (long long)item->valuedouble);
    else if (cJSON_IsNumber(item) && item->valuedouble >= 0x1p53)
        ok = refuse(json->problem, PROBLEM_INVALID_PARAMETER, param_name(param),
                    "%s is a JSON number above 2^53-1, where numbers lose digits; give it as a "
                    "string",
                    param_name(param));
    else if (cJSON_IsNumber(item))
        buffer_add(text, value); /* the validator says what is wrong with it */
    else if (!cJSON_IsNull(item))
        ok = refuse_type(json, param, value);
    cJSON_Delete(item);
    return ok;
}

static bool write_list(const struct json *json, enum param param, struct span array,
                       struct buffer *text) {
    struct json_list list = json_list_open(json, array);
    while (json_list_next(&list)) {
        buffer_add_text(text, list.count > 1 ? "," : "");
        size_t begin = text->size;
        if (!write_scalar(json, param, list.value, text))
            return false;
        if (!text->failed && strchr(text->data + begin, ','))
            return refuse(json->problem, PROBLEM_INVALID_PARAMETER, param_name(param),
                          "an element of %s cannot hold a comma, as %s does", param_name(param),
                          excerpt_of(list.value).text);
    }
    return !list.broken;
}

static bool write_value(const struct json *json, enum param param, struct span value,
                        struct buffer *text) {
    bool is_array = value.data[0] == '[';
    if (is_array && (param == PARAM_NAMES || param == PARAM_ALLOW))
        return write_list(json, param, value, text);
    if (is_array && (param == PARAM_START || param == PARAM_GOAL)) {
        buffer_add(text, value);
        return true;
    }
    return write_scalar(json, param, value, text);
}

bool json_params_add(struct params *params, const struct json_list *object) {
    const struct json *json = object->json;
    if (object->key.size + object->value.size > PARAMS_MOST_BYTES)
        return json_refuse(json, object->key.data, "a parameter can take up at most 64 KiB");
    cJSON *key = json_check(json, object->value) ? json_parse(json, object->key) : NULL;
    if (!key)
        return false;
    enum param param;
    bool ok = params_identify(params, span_of(key->valuestring), &param, json->problem);
    cJSON_Delete(key);
    if (!ok || param == PARAM_PASSED_OVER)
        return ok;

    struct buffer text = {0};
    ok = write_value(json, param, object->value, &text) &&
         (!text.failed || refuse_for_memory(json->problem)) &&
         params_set(params, param, buffer_span(&text), json->problem);
    buffer_release(&text);
    return ok;
}

bool json_params_read(struct params *params, struct span body, struct problem *problem) {
    struct json json = {body.data, problem};
    body = text_trim(body);
    if (body.size == 0)
        return true;
    if (body.data[0] != '{')
        return refuse(problem, PROBLEM_INVALID_BODY, NULL,
                      "the body must be a JSON object of parameters, such as {\"n\":3}, not \"%s\"",
                      excerpt_of(body).text);
    struct json_list object = json_list_open(&json, body);
    while (json_list_next(&object))
        if (!json_params_add(params, &object))
            return false;
    return !object.broken && json_expect_end(&json, object.rest);
}
