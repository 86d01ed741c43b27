#include "read/setting.h"

#include "base/least.h"

#include <stdarg.h>
#include <stdio.h>

bool read_fail(struct read_fault *fault, enum read_fault_kind kind, const char *format, ...) {
    fault->kind = kind;
    fault->names[0] = '\0';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->detail, sizeof fault->detail, format, arguments);
    va_end(arguments);
    return false;
}

/* It starts from an address, so that no client can choose names that crowd together. */
static uint32_t hash_of_nothing(const struct setting *setting) {
    return (uint32_t)hash_of_word((uintptr_t)setting->names);
}

static uint32_t hash_next(uint32_t hash, struct span *text) {
    return (uint32_t)hash_of_word((uint64_t)hash << 21 ^ (uint32_t)text_take_lower_character(text));
}

static uint32_t hash_of_name(const struct setting *setting, struct span name) {
    uint32_t hash = hash_of_nothing(setting);
    while (name.size > 0)
        hash = hash_next(hash, &name);
    return hash;
}

/* The slot that has the name, or the empty one for it. Disks' names go in before pegs'. */
static struct given_name *slot_of(const struct setting *setting, struct span name, uint32_t hash) {
    for (size_t index = hash;; index++) {
        struct given_name *slot = &setting->names[index & (setting->name_slots - 1)];
        if (!slot->text.data || (slot->hash == hash && text_equals_folded(slot->text, name)))
            return slot;
    }
}

/* False if it is there already. */
static bool add_name(struct setting *setting, struct span name, int disk) {
    uint32_t hash = hash_of_name(setting, name);
    struct given_name *slot = slot_of(setting, name, hash);
    if (slot->text.data)
        return false;
    *slot = (struct given_name){name, hash, disk};
    if (text_count_characters(name) > setting->longest_name)
        setting->longest_name = text_count_characters(name);
    return true;
}

static bool add_disk_names(struct setting *setting, struct read_fault *fault) {
    int count = 0;
    struct span rest = span_of(setting->options.disk_names);
    for (struct span name; count <= HANOI_MAX_DISKS && text_next_field(&rest, ',', &name);) {
        if (name.size == 0 && !rest.data)
            break; /* a last comma */
        if (name.size == 0 || name.size > NAME_MOST_BYTES || !text_is_printable(name))
            return read_fail(fault, READ_BAD_DISK_NAMES,
                             "has \"%s\", but a label is 1 to %d bytes of text",
                             excerpt_of(name).text, NAME_MOST_BYTES);
        if (!add_name(setting, name, ++count))
            return read_fail(fault, READ_BAD_DISK_NAMES, "has \"%s\" twice", excerpt_of(name).text);
    }
    return !setting->options.puzzle || count == setting->disks ||
           read_fail(fault, READ_BAD_DISK_NAMES,
                     "must have a label for each of the %d disks, but has %d", setting->disks,
                     count);
}

static bool add_names(struct setting *setting, struct read_fault *fault) {
    const struct read_options *options = &setting->options;
    /* A list has at most a name for every two bytes. */
    size_t most =
        least(span_of(options->disk_names).size / 2, HANOI_MAX_DISKS) + 1 + HANOI_MAX_PEGS;
    for (setting->name_slots = 1; setting->name_slots < 2 * most;)
        setting->name_slots *= 2;
    setting->names = share_alloc(options->share, setting->name_slots * sizeof *setting->names);
    if (!setting->names)
        return read_fail(fault, READ_NO_MEMORY, "memory");
    if (setting->has_disk_names && !add_disk_names(setting, fault))
        return false;
    for (int peg = 0; options->has_names && !options->names->numeric && peg < setting->pegs; peg++)
        add_name(setting, span_of(options->names->name[peg]), 0);
    return true;
}

static int peg_of_tower(const uint8_t *position, int disks) {
    bool is_tower = disks > 0 && memcmp(position, position + 1, (size_t)disks - 1) == 0;
    return is_tower ? position[0] : NO_PEG_FOUND;
}

bool setting_init(struct setting *setting, const struct read_options *options,
                  struct read_fault *fault) {
    *setting = (struct setting){*options, .has_disk_names = options->disk_names != NULL};
    if (options->puzzle) {
        setting->disks = hanoi_puzzle_disks(options->puzzle);
        setting->pegs = options->names->count;
        setting->source = peg_of_tower(hanoi_puzzle_start(options->puzzle), setting->disks);
        setting->target = peg_of_tower(hanoi_puzzle_goal(options->puzzle), setting->disks);
    }
    if (options->answer_tag && strpbrk(options->answer_tag, "<>/ "))
        return read_fail(fault, READ_BAD_ANSWER_TAG,
                         "must be a tag's name alone, such as answer, not \"%s\"",
                         excerpt_of(span_of(options->answer_tag)).text);
    return (!options->disk_names && !options->has_names) || add_names(setting, fault);
}

void setting_release(struct setting *setting) {
    share_free(setting->options.share, setting->names,
               setting->name_slots * sizeof *setting->names);
}

int setting_find_peg(const struct setting *setting, struct span name) {
    const struct names *names = setting->options.names;
    int alike = NO_PEG_FOUND;
    for (int peg = 0; peg < names->count; peg++) {
        struct span own = span_of(names->name[peg]);
        if (text_equals(name, own))
            return peg;
        if (names->numeric ? text_equals_folded(text_without_leading_zeros(name),
                                                text_without_leading_zeros(own))
                           : text_equals_folded(name, own))
            alike = peg;
    }
    return alike;
}

const struct given_name *setting_find_disk(const struct setting *setting, struct span name) {
    if (!setting->has_disk_names)
        return NULL;
    const struct given_name *slot = slot_of(setting, name, hash_of_name(setting, name));
    return slot->disk > 0 ? slot : NULL;
}

static bool splits_word(struct span text, size_t size) {
    return size < text.size && ((is_letter(text.data[size - 1]) && is_letter(text.data[size])) ||
                                (is_digit(text.data[size - 1]) && is_digit(text.data[size])));
}

/* A disk's name may be a number, and then only its place in a move makes it a disk. */
static bool is_name_at_sight(const struct setting *setting, struct span name, uint32_t hash) {
    const struct given_name *slot = slot_of(setting, name, hash);
    if (!slot->text.data)
        return false;
    return slot->disk == 0 || !is_digit(name.data[0]) ||
           (setting->options.has_names && !setting->options.names->numeric &&
            setting_find_peg(setting, name) != NO_PEG_FOUND);
}

size_t setting_name_size(const struct setting *setting, struct span text) {
    uint32_t hashes[NAME_MOST_BYTES + 1] = {hash_of_nothing(setting)};
    size_t sizes[NAME_MOST_BYTES + 1];
    size_t count = 0;
    for (struct span rest = text; count < setting->longest_name && rest.size > 0; count++) {
        hashes[count + 1] = hash_next(hashes[count], &rest);
        sizes[count + 1] = text.size - rest.size;
    }
    for (; count > 0; count--)
        if (!splits_word(text, sizes[count]) &&
            is_name_at_sight(setting, text_head(text, sizes[count]), hashes[count]))
            return sizes[count];
    return 0;
}
