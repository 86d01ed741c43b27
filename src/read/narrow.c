/* Parts a reply into its reasoning, its answer, and what stands around that. */
#include "read/scan.h"

static const struct {
    const char *opening;
    const char *closing;
} reasoning_tags[] = {
    {"<think>", "</think>"},
    {"<thinking>", "</thinking>"},
    {"<thought>", "</thought>"},
    {"<thoughts>", "</thoughts>"},
    {"<reasoning>", "</reasoning>"},
    {"<reflection>", "</reflection>"},
    {"<analysis>", "</analysis>"},
    {"<scratchpad>", "</scratchpad>"},
    {"<seed:think>", "</seed:think>"},
    {"<|begin_of_thought|>", "<|end_of_thought|>"},
    {"<|START_THINKING|>", "<|END_THINKING|>"},
    {"<|channel|>analysis", "<|channel|>final"},
    {"<|channel>thought", "<channel|>"},
    /* These count only at the start. The last is what is left where tags were stripped. */
    {"[THINK]", "[/THINK]"},
    {"◁think▷", "◁/think▷"},
    {"", "assistantfinal"},
};

enum {
    TAG_COUNT = sizeof reasoning_tags / sizeof *reasoning_tags,
    ANGLED_TAGS = TAG_COUNT - 3,
    MOST_INDENT = 32
};

/* Goes to the next "<" that may begin a tag. */
static bool find_tag(struct span *text, const struct budget_share *share) {
    for (const char *c; !share_is_stopped(share) && (c = memchr(text->data, '<', text->size));) {
        *text = span_between(c + 1, span_end(*text));
        if (text->size > 0 && !is_one_of(text->data[0], "< -=")) {
            *text = span_between(c, span_end(*text));
            return true;
        }
    }
    return false;
}

/* A tag inside a line may be only spoken of: "I will use no <think> tags". */
static bool is_at_line_edge(struct span whole, const char *tag, struct span after) {
    const char *limit = tag - whole.data > MOST_INDENT ? tag - MOST_INDENT : whole.data;
    tag = text_back_over(limit, tag, " \t");
    return tag == whole.data || is_one_of(tag[-1], "\r\n>") || after.size == 0 ||
           is_line_end(after.data[0]);
}

/* The first block of reasoning. One that never closes has no size, and no block has no data. */
static struct span find_reasoning(struct span text, const struct budget_share *share) {
    const char *spoken_of = NULL;
    const char *opening = NULL;
    size_t open_tag = 0;
    for (struct span rest = text; find_tag(&rest, share);) {
        const char *tag = rest.data;
        for (size_t i = 0; i < ANGLED_TAGS && rest.data == tag; i++) {
            /* A lone closing tag ends what a chat template opened before the reply began. */
            if ((!opening || i == open_tag) && text_take(&rest, reasoning_tags[i].closing))
                return span_between(opening     ? opening
                                    : spoken_of ? spoken_of
                                                : text.data,
                                    rest.data);
            if (!opening && text_take(&rest, reasoning_tags[i].opening)) {
                spoken_of = spoken_of ? spoken_of : tag;
                opening = is_at_line_edge(text, tag, rest) ? tag : NULL;
                open_tag = i;
            }
        }
        rest = span_after(rest, rest.data == tag);
    }
    return (struct span){opening, 0};
}

/* "analysisWe need to": the name of a channel, run into its text where its tags were stripped. */
static bool begins_stripped_reasoning(struct span text) {
    text_take(&text, "assistant");
    return text.size > 0 && text.data[0] == 'a' && text_take(&text, "analysis") && text.size > 0 &&
           !is_space(text.data[0]) && text.data[0] != ':';
}

static struct span find_first_reasoning(struct span text, const struct budget_share *share) {
    for (size_t i = ANGLED_TAGS; i < TAG_COUNT; i++) {
        struct span rest = text_trim_start(text);
        struct span closing = span_of(reasoning_tags[i].closing);
        if (!text_take(&rest, reasoning_tags[i].opening))
            continue;
        const char *end = memmem(rest.data, rest.size, closing.data, closing.size);
        if (end)
            return span_between(text.data, end + closing.size);
        if (reasoning_tags[i].opening[0] || begins_stripped_reasoning(rest))
            return (struct span){text.data, 0};
    }
    return find_reasoning(text, share);
}

/* Tags may be only spoken of, as in "between <answer> and </answer>", or hold a count. */
static bool is_mention(struct span content, bool is_in_sentence) {
    content = text_trim(content);
    return (content.size == 0 && is_in_sentence) || text_is(content, "and") ||
           text_is_number(content) || text_is(content, "...") || text_is(content, "…");
}

struct answer_tags {
    const char *opened;
    bool is_in_sentence;
};

/* Takes what follows the "<" or "</" of a tag with that name, or else of <answer> and its like. */
static bool take_tag(struct span *text, const char *name) {
    enum { MOST_ATTRIBUTE_BYTES = 128 };
    if (!name && text_take(text, "final"))
        *text = span_after(*text, text->size > 0 && is_one_of(text->data[0], "_- "));
    if (!text_take(text, name ? name : "answer"))
        return false;
    if (text_take(text, " "))
        *text = span_after(
            *text, text_size_before(text_head(*text, MOST_ATTRIBUTE_BYTES), '>', '<', '\n'));
    return text_take(text, ">");
}

static void find_answer_tags(struct parts *parts, struct span spoken, struct answer_tags *tags) {
    const char *name = parts->options->answer_tag;
    for (struct span rest = spoken; find_tag(&rest, parts->options->share);) {
        const char *tag = rest.data;
        rest = span_after(rest, 1);
        bool is_closing = text_take(&rest, "/");
        if (!take_tag(&rest, name))
            continue;
        if (is_closing && tags->opened &&
            (name || !is_mention(span_between(tags->opened, tag), tags->is_in_sentence))) {
            parts->answer = span_between(tags->opened, tag);
            parts->has_tags = true;
        }
        tags->opened = is_closing ? NULL : rest.data;
        tags->is_in_sentence = !is_at_line_edge(spoken, tag, rest);
    }
}

bool parts_find(struct parts *parts, struct read_text text, const struct read_options *options,
                struct read_fault *fault) {
    struct span rest = text.span;
    struct span block = find_first_reasoning(rest, options->share);
    *parts = (struct parts){rest, block, rest, .options = options};
    if (block.size > 0 && text_trim_start(span_between(rest.data, block.data)).size == 0)
        parts->answer = span_between(span_end(block), span_end(rest));
    struct answer_tags tags = {0};
    for (; block.data; block = find_reasoning(rest, options->share)) {
        if (block.size == 0)
            return read_fail(
                fault, READ_BROKEN,
                "the reply has no answer: its reasoning, \"%s\" on line %zu, is never closed",
                excerpt_of_line(span_between(block.data, span_end(rest))).text,
                1 + text_count_line_ends(span_between(text.origin, block.data)));
        find_answer_tags(parts, span_between(rest.data, block.data), &tags);
        rest = span_between(span_end(block), span_end(rest));
    }
    find_answer_tags(parts, rest, &tags);
    if (options->answer_tag)
        return parts->has_tags ||
               read_fail(fault, READ_BROKEN, "the reply has no answer: it has no <%s>…</%s>",
                         options->answer_tag, options->answer_tag);
    if (tags.opened && (tags.opened == span_end(rest) || is_line_end(*tags.opened))) {
        parts->answer = span_between(tags.opened, span_end(rest));
        parts->has_tags = true;
    }
    return true;
}

bool parts_next(struct parts *parts, struct span *text, enum part *part) {
    const char *begin = parts->rest.data;
    const char *end = span_end(parts->rest);
    if (begin == parts->reasoning.data && parts->reasoning.size > 0) {
        *part = PART_IGNORED;
        end = span_end(parts->reasoning);
        parts->reasoning =
            find_reasoning(span_between(end, span_end(parts->rest)), parts->options->share);
    } else if (begin < parts->answer.data) {
        *part = PART_BEFORE_ANSWER;
        end = parts->answer.data;
    } else if (begin < span_end(parts->answer)) {
        *part = PART_ANSWER;
        end = span_end(parts->answer);
    } else {
        *part = PART_AFTER_ANSWER;
    }
    if (*part != PART_IGNORED && parts->reasoning.size > 0 && parts->reasoning.data < end)
        end = parts->reasoning.data;
    if (*part != PART_ANSWER && parts->options->answer_tag)
        *part = PART_IGNORED;
    *text = span_between(begin, end);
    parts->rest = span_between(end, span_end(parts->rest));
    return begin < end;
}
