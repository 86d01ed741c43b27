#include "api/grade/grader.h"

#include "api/grade/table.h"
#include "api/json/echo.h"
#include "api/verify/report.h"

#include <stdlib.h>

static bool split_by(struct params *query, struct problem *problem) {
    struct span rest = query->by ? span_of(query->by) : (struct span){0};
    for (struct span name; text_next_field(&rest, ',', &name);) {
        bool ok = name.size > 0 && query->by_count < MOST_BY;
        for (int i = 0; ok && i < query->by_count; i++)
            ok = !text_equals(name, query->by_names[i]);
        if (!ok)
            return refuse_value(problem, "by", "up to 8 different names, such as model,n",
                                span_of(query->by));
        query->by_names[query->by_count++] = name;
    }
    return true;
}

struct grader *grader_new(struct request *request, const char *id_name, struct problem *problem) {
    struct params *query = &request->params;
    bool has_puzzle = query->given & DISKS_PARAMS; /* or the records complete it */
    if (!(has_puzzle ? params_validate : params_validate_options)(query, problem) ||
        !attempt_check_params(query, problem) || !split_by(query, problem))
        return NULL;
    struct grader *grader = malloc(sizeof *grader);
    if (grader)
        *grader = (struct grader){request, id_name, .report.share = request->share};
    else
        refuse_for_memory(problem);
    return grader;
}

void grader_free(void *work) {
    struct grader *grader = work;
    if (grader->has_record)
        record_release(&grader->record);
    groups_release(&grader->groups, grader->request->share);
    buffer_release(&grader->report);
    free(grader);
}

static bool wants_groups(const struct grader *grader) {
    return grader->request->params.by || grader->request->params.pass_at > 0;
}

/* A report in text ends in a table even with no `by`. */
static bool keeps_groups(const struct grader *grader) {
    return wants_groups(grader) || grader->request->params.report == REPORT_TEXT;
}

static bool count_record(struct grader *grader, const struct verdict *verdict,
                         struct problem *problem) {
    const struct record *record = &grader->record;
    grader->records++;
    grader->solved += verdict->is_solved;
    grader->optimal += verdict->is_optimal;
    grader->errors += !record->is_played;
    grader->doubtful += verdict->outcome == OUTCOME_DOUBTFUL;
    if (record->replaces_puzzle)
        grader->replaced |= grader->request->params.given & PUZZLE_PARAMS;
    if (verdict->outcome != OUTCOME_BAD_RECORD) {
        mean_add(&grader->score, verdict->score);
    } else if (grader->bad_records++ == 0) {
        grader->first_fault = record->problem;
        grader->first_bad_line = record->line;
    }
    return !keeps_groups(grader) || groups_add(&grader->groups, record, verdict, problem);
}

static void put_failure(struct json_writer *writer, const struct record *record,
                        const struct verdict *verdict) {
    json_put(writer, "solved", cJSON_CreateFalse());
    json_put(writer, "score", json_size(0));
    json_put(writer, "error", problem_to_json(&record->problem, writer));
    if (record->has_no_answer)
        json_put(writer, "progress", json_size(0));
    else if (record->line > 0)
        json_put(writer, "line", json_size(record->line));
    json_put(writer, "outcome", cJSON_CreateStringReference(outcome_name(verdict->outcome)));
    json_put(writer, "message", cJSON_CreateStringReference(verdict->message));
}

static void write_record(const struct grader *grader, const struct verdict *verdict,
                         struct buffer *out) {
    const struct record *record = &grader->record;
    enum report report = grader->request->params.report;
    if (report == REPORT_JSON) {
        struct json_writer writer = json_begin(NULL);
        if (record->id.size > 0)
            json_put(&writer, grader->id_name, cJSON_CreateRaw(record->id.data));
        if (record->is_played)
            verdict_put(&writer, verdict);
        else
            put_failure(&writer, record, verdict);
        json_end(&writer, out, "\n");
    } else if (!wants_groups(grader)) {
        if (report == REPORT_CSV && grader->records == 1)
            buffer_printf(out, "%s," REPORT_COLUMNS, grader->id_name);
        if (report == REPORT_TEXT && record->id.size == 0)
            buffer_printf(out, "line %zu", record->line);
        report_add_value(out, report, buffer_span(&record->id));
        buffer_add_text(out, report == REPORT_CSV ? "," : ": ");
        report_add_verdict(out, report, verdict);
    }
}

/* Judges the record that waits, if there is one. */
static bool judge(struct grader *grader, struct problem *problem) {
    if (share_is_stopped(grader->request->share))
        return refuse_for_stop(problem);
    if (!grader->has_record)
        return true;
    struct verdict verdict;
    bool ok =
        record_judge(&grader->record, &verdict, problem) && count_record(grader, &verdict, problem);
    if (ok)
        write_record(grader, &verdict, &grader->report);
    record_release(&grader->record);
    grader->has_record = false;
    return ok && (!grader->report.failed || refuse_for_memory(problem));
}

bool grader_take(struct grader *grader, struct span *text, enum extent extent,
                 struct problem *problem) {
    for (struct span record; judge(grader, problem);) {
        if (!splitter_next(&grader->splitter, text, extent != WHOLE_RECORDS, &record))
            return true;
        if (grader->records == 0 && !check_is_text(record, problem))
            return false;
        record_begin(&grader->record, grader->request, grader->splitter.first_line);
        grader->has_record = true;
        record_read(&grader->record, record);
        if (extent == QUICK_RECORDS && record_cost(&grader->record) != HANOI_QUICK)
            return true;
    }
    return false;
}

bool grader_take_file(struct grader *grader, const char *name, struct span body,
                      const struct problem *fault, struct problem *problem) {
    record_begin(&grader->record, grader->request, 0);
    grader->has_record = true;
    echo_string(&grader->record.id, span_of(name));
    if (fault)
        grader->record.problem = *fault;
    else
        record_read_body(&grader->record, body);
    return judge(grader, problem);
}

static void write_summary(const struct grader *grader, struct buffer *out) {
    buffer_printf(
        out, "{\"records\":%zu,\"solved\":%zu,\"optimal\":%zu,\"errors\":%zu,\"mean_score\":%s",
        grader->records, grader->solved, grader->optimal, grader->errors,
        grader->score.count == 0 ? "null" : "");
    report_add_number(out, mean_of(grader->score));
    buffer_printf(out, ",\"bad_records\":%zu,\"doubtful\":%zu", grader->bad_records,
                  grader->doubtful);
    if (wants_groups(grader)) {
        buffer_add_text(out, ",\"groups\":[");
        table_write(out, &grader->groups, &grader->request->params);
        buffer_add_text(out, "]");
    }
    buffer_add_text(out, "}\n");
}

bool grader_end(struct grader *grader, struct span rest, struct problem *problem) {
    if (!grader_take(grader, &rest, ALL_RECORDS, problem))
        return false;
    struct buffer *out = &grader->report;
    enum report report = grader->request->params.report;
    if (report == REPORT_JSON) {
        write_summary(grader, out);
    } else if (keeps_groups(grader)) {
        buffer_add_text(out, wants_groups(grader) || grader->records == 0 ? "" : "\n");
        table_write(out, &grader->groups, &grader->request->params);
    } else if (grader->records == 0) {
        buffer_printf(out, "%s," REPORT_COLUMNS, grader->id_name);
    }
    if (report == REPORT_TEXT && grader->bad_records + grader->doubtful > 0)
        buffer_printf(out, "Of %zu records, %zu bad and left out, and %zu doubtful and unsolved\n",
                      grader->records, grader->bad_records, grader->doubtful);
    return !out->failed || refuse_for_memory(problem);
}
