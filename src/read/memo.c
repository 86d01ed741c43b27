/* A solution has few different lines or elements, so most need not be read again. */
#include "read/scan.h"

/* A text may be in either of two slots, so that two common ones do not push each other out. */
static struct memo *slots_of(struct scan *scan, struct span text) {
    return &scan->memos[text_hash(text) % (MEMO_SLOTS / 2) * 2];
}

bool memo_recall(struct scan *scan, struct span text, int context) {
    const struct memo *memo = slots_of(scan, text);
    if (!text_is_same(memo->text, text))
        memo++;
    if (text.size == 0 || !text_is_same(memo->text, text) || memo->context != context)
        return false;
    findings_add_move(scan->findings, memo->wording, text.data + memo->offset, memo->step,
                      memo->number);
    scan->awaits_answer = false;
    return true;
}

void memo_watch(struct scan *scan) {
    scan->watch = (struct watch){.reach = scan->rest.data};
}

void memo_note_reach(struct scan *scan, const char *place) {
    if (place > scan->watch.reach)
        scan->watch.reach = place;
}

void memo_keep(struct scan *scan, struct span text, int context) {
    const struct watch *watch = &scan->watch;
    bool is_self_contained = !watch->has_other_effect && watch->reach <= span_end(text);
    if (!is_self_contained || watch->moves != 1 || text.size > MOST_MEMO_BYTES ||
        scan->setting->options.skips_memo)
        return;
    struct memo *slots = slots_of(scan, text);
    slots[1] = slots[0];
    slots[0] = watch->move;
    slots[0].text = text;
    slots[0].offset = (int)(scan->findings->last_place - text.data);
    slots[0].context = context;
}
