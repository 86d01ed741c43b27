#include "read/findings.h"

enum { MOST_FINDING_BYTES = 48 };

void findings_release(struct findings *findings) {
    share_free(findings->log.share, findings->slots, findings->slot_count * sizeof(uint32_t));
    buffer_release(&findings->known);
    buffer_release(&findings->log);
}

static uint32_t *slot_of(const struct findings *findings, const struct wording *wording) {
    struct span bytes = {(const char *)wording, sizeof *wording};
    for (size_t slot = text_hash(bytes);; slot++) {
        uint32_t *index = &findings->slots[slot & (findings->slot_count - 1)];
        if (!*index || memcmp(findings_known(findings, *index - 1), bytes.data, bytes.size) == 0)
            return index;
    }
}

/* Keeps the table at most half full. */
static bool make_room(struct findings *findings) {
    size_t count = findings_known_count(findings);
    if (2 * count < findings->slot_count)
        return count < MOST_WORDINGS;
    size_t slot_count = count > 0 ? 4 * count : 256;
    share_free(findings->log.share, findings->slots, findings->slot_count * sizeof(uint32_t));
    findings->slots = share_alloc(findings->log.share, slot_count * sizeof(uint32_t));
    findings->slot_count = findings->slots ? slot_count : 0;
    for (uint32_t i = 0; findings->slots && i < count; i++)
        *slot_of(findings, &findings_known(findings, i)->wording) = i + 1;
    return findings->slots != NULL;
}

uint32_t findings_learn(struct findings *findings, const struct wording *wording) {
    if (findings->log.failed || !make_room(findings)) {
        findings->log.failed = true;
        return 0;
    }
    uint32_t *slot = slot_of(findings, wording);
    if (*slot)
        return *slot - 1;
    uint32_t index = (uint32_t)findings_known_count(findings);
    struct known_wording known = {*wording};
    findings->has_certain_move |= wording->certainty == CERTAIN;
    buffer_add(&findings->known, (struct span){(const char *)&known, sizeof known});
    findings->log.failed = findings->known.failed;
    *slot = index + 1;
    /* A wording with nothing but a shape stands for all of that shape. */
    uint32_t shape = findings_learn(findings, &(struct wording){.shape = wording->shape});
    if (!findings->log.failed)
        findings_known(findings, index)->shape = shape;
    return index;
}

/*
 * The log is a row of numbers, at seven bits a byte. A finding is its type or wording, with its
 * fate; its distance from the last, with two flags; and then its gap, step, number and pegs, where
 * it has them. Most gaps are nothing but what `BEGINS_LINE` says, and are left out.
 */
enum { FATES = 4, BEGINS_LINE = 1, HAS_GAP = 2, FLAGS = 4 };

static uint8_t *put_number(uint8_t *out, size_t number) {
    for (; number >= 0x80; number >>= 7)
        *out++ = (uint8_t)(number | 0x80);
    *out++ = (uint8_t)number;
    return out;
}

static inline size_t take_number(uint8_t **next) {
    size_t number = **next & 0x7F;
    for (int shift = 7; *(*next)++ & 0x80; shift += 7)
        number |= (size_t)(**next & 0x7F) << shift;
    return number;
}

/* Returns where the rest of the finding goes, or NULL for want of memory. */
static inline uint8_t *begin_finding(struct findings *findings, size_t code, const char *place,
                                     bool has_gap) {
    struct buffer *log = &findings->log;
    bool has_room = log->capacity - log->size > MOST_FINDING_BYTES;
    if (log->failed || (!has_room && !buffer_reserve(log, MOST_FINDING_BYTES)))
        return NULL;
    size_t distance = place > findings->last_place ? (size_t)(place - findings->last_place) : 0;
    size_t flags = (size_t)findings->begins_line * BEGINS_LINE + (size_t)has_gap * HAS_GAP;
    enum fate fate = code >= FOUND_MOVE ? FATE_PLAYED : FATE_HARMLESS;
    findings->last_place += distance;
    findings->begins_line = false;
    uint8_t *out = put_number((uint8_t *)log->data + log->size, code * FATES + fate);
    return put_number(out, distance * FLAGS + flags);
}

void findings_add(struct findings *findings, enum found type, const char *place, int number,
                  const uint8_t *pegs) {
    uint8_t *out = begin_finding(findings, type, place, false);
    if (!out)
        return;
    if (type >= FOUND_TOTAL)
        out = put_number(out, (unsigned)number);
    findings->log.size = (size_t)(out - (uint8_t *)findings->log.data);
    if (pegs)
        buffer_add(&findings->log,
                   (struct span){(const char *)pegs, (size_t)findings->setting->disks});
}

static void count_in_shape(struct findings *findings, uint32_t index) {
    struct known_wording *shape = findings_known(findings, index);
    findings->series = index == findings->last_shape ? findings->series + 1 : 1;
    findings->last_shape = index;
    shape->count++;
    if (findings->series > shape->longest_series)
        shape->longest_series = findings->series;
}

void findings_add_move(struct findings *findings, uint32_t index, const char *place, int step,
                       int number) {
    struct gap gap = findings->gap;
    bool has_gap = gap_interrupts(gap) || gap.has_line_end != findings->begins_line;
    uint8_t *out = begin_finding(findings, FOUND_MOVE + (size_t)index, place, has_gap);
    if (!out)
        return;
    const struct known_wording *known = findings_known(findings, index);
    if (has_gap)
        out = mempcpy(out, &gap, sizeof gap);
    if (known->wording.has_step)
        out = put_number(out, (unsigned)step);
    if (known->wording.has_number)
        out = put_number(out, (unsigned)number);
    findings->log.size = (size_t)(out - (uint8_t *)findings->log.data);
    count_in_shape(findings, known->shape);
    findings->moves++;
    findings->gap = (struct gap){0};
}

bool findings_next(const struct findings *findings, struct finding *finding) {
    static const struct gap plain_gaps[] = {{0}, {.has_line_end = true}};
    uint8_t *next = finding->next;
    if (!next || next == (uint8_t *)findings->log.data + findings->log.size)
        return false;
    finding->code = next;
    size_t code = take_number(&next);
    size_t distance = take_number(&next);
    finding->fate = code % FATES;
    finding->place += distance / FLAGS;
    finding->begins_line = distance & BEGINS_LINE;
    finding->gap = plain_gaps[finding->begins_line];
    if (distance & HAS_GAP) {
        memcpy(&finding->gap, next, sizeof finding->gap);
        next += sizeof finding->gap;
    }
    if (code / FATES >= FOUND_MOVE) {
        finding->type = FOUND_MOVE;
        finding->known = findings_known(findings, code / FATES - FOUND_MOVE);
        finding->step = finding->known->wording.has_step ? (int)take_number(&next) : 0;
        finding->number = finding->known->wording.has_number ? (int)take_number(&next) : 0;
    } else {
        finding->type = (enum found)(code / FATES);
        finding->number = finding->type >= FOUND_TOTAL ? (int)take_number(&next) : 0;
        finding->pegs = next;
        if (finding->type == FOUND_POSITION && (finding->number & POSITION_IS_WHOLE))
            next += findings->setting->disks;
    }
    finding->next = next;
    return true;
}

bool findings_next_move(const struct findings *findings, struct finding *finding) {
    while (findings_next(findings, finding))
        if (finding->type == FOUND_MOVE)
            return true;
    return false;
}

bool findings_next_played(const struct findings *findings, struct finding *finding) {
    while (findings_next_move(findings, finding))
        if (is_played(finding))
            return true;
    return false;
}

void finding_set_fate(struct finding *finding, enum fate fate) {
    finding->fate = fate;
    *finding->code = (uint8_t)(*finding->code / FATES * FATES + fate);
}

bool findings_agree(const struct findings *findings, const struct finding *a,
                    const struct finding *b) {
    const struct setting *setting = findings->setting;
    const struct wording *first = &a->known->wording;
    const struct wording *second = &b->known->wording;
    if (first == second)
        return true;
    if (!labels_may_agree(setting, &first->to, &second->to) ||
        !labels_may_agree(setting, &first->from, &second->from))
        return false;
    int disk = label_disk(setting, &first->disk);
    int other_disk = label_disk(setting, &second->disk);
    return disk == other_disk || disk == READ_ANY_DISK || other_disk == READ_ANY_DISK;
}
