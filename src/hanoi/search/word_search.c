#include "hanoi/search/word_search.h"

#include "base/least.h"
#include "hanoi/search/state_space.h"

#include <string.h>

/* The size of a page sets the order of the frontier, and so which of equal paths is found. */
enum { PAGE_WORDS = 256, WORDS_AT_A_TIME = 4096, WORDS_AHEAD = 8 };

/* A position's mark is 0 until it is reached. Marks 1 to 6 are the pairs of pegs. */
enum { PAIRS = 6, AT_ORIGIN = 7 };

static const uint8_t mark_of_pair[WORD_PEGS][WORD_PEGS] = {
    {0, 1, 2, 3}, {1, 0, 4, 5}, {2, 4, 0, 6}, {3, 5, 6, 0}};
static const uint8_t pair_of_mark[AT_ORIGIN][2] = {{0},    {0, 1}, {0, 2}, {0, 3},
                                                   {1, 2}, {1, 3}, {2, 3}};

struct page {
    bool is_listed; /* among the pages that have changed in this level */
    uint64_t changed[PAGE_WORDS / WORD_BITS];
    uint64_t words[]; /* `kept` numbers for each word: the i-th has bit i of all its 64 marks */
};

static inline size_t page_bytes(enum bits_kept kept) {
    return sizeof(struct page) + sizeof(uint64_t) * PAGE_WORDS * kept;
}

static inline struct page *page_at(const struct word_search *search, size_t number,
                                   enum bits_kept kept) {
    return (struct page *)&search->pages[(search->slots[number] - 1) * page_bytes(kept)];
}

static inline uint64_t *word_at(const struct word_search *search, uint64_t index,
                                enum bits_kept kept) {
    return &page_at(search, index / PAGE_WORDS, kept)->words[index % PAGE_WORDS * kept];
}

static inline uint64_t reached_in(const uint64_t *word, enum bits_kept kept) {
    return kept == REACHED_ONLY ? word[0] : word[0] | word[1] | word[2];
}

/* The bits must be new ones. */
static inline void set_marks(uint64_t *word, uint64_t bits, unsigned mark, enum bits_kept kept) {
    word[0] |= kept == REACHED_ONLY || mark & 1 ? bits : 0;
    if (kept == WAY_BACK) {
        word[1] |= mark & 2 ? bits : 0;
        word[2] |= mark & 4 ? bits : 0;
    }
}

/* The bit is set with no branch, since whether a word gains anything is hard to predict. */
ALWAYS_INLINE void note_change(struct word_search *search, uint64_t index, bool has_changed,
                               enum bits_kept kept) {
    uint32_t number = (uint32_t)(index / PAGE_WORDS);
    struct page *page = page_at(search, number, kept);
    page->changed[index % PAGE_WORDS / WORD_BITS] |= (uint64_t)has_changed << index % WORD_BITS;
    if (page->is_listed || !has_changed)
        return;
    page->is_listed = true;
    search->listed[search->listed_count++] = number;
}

/* There must be room for another page. */
ALWAYS_INLINE void mark_word(struct word_search *search, uint64_t index, uint64_t bits,
                             unsigned mark, enum bits_kept kept) {
    if (!search->slots[index / PAGE_WORDS]) {
        search->slots[index / PAGE_WORDS] = (uint32_t)++search->page_count;
        memset(page_at(search, index / PAGE_WORDS, kept), 0, page_bytes(kept));
    }
    uint64_t *word = word_at(search, index, kept);
    bits &= ~reached_in(word, kept);
    set_marks(word, bits, mark, kept);
    note_change(search, index, bits, kept);
}

/* Where the digit of a peg's top disk starts; past all of `digits` if the peg is empty. */
static inline int top_shift(uint64_t state, uint64_t digits, int peg) {
    const uint64_t low_bits = UINT64_C(0x5555555555555555);
    uint64_t differs = state ^ (uint64_t)peg * low_bits;
    return __builtin_ctzll((~(differs | differs >> 1) & low_bits & digits) | (digits + 1));
}

static inline uint64_t shifted(uint64_t bits, int by) {
    return by > 0 ? bits << by : bits >> -by;
}

/* The loops are unrolled so that every shift and mark is a constant. */
ALWAYS_INLINE void move_small_disks(struct word_search *search, struct frontier_word from,
                                    enum bits_kept kept) {
    uint64_t *word = word_at(search, from.index, kept);
    uint64_t before = reached_in(word, kept);
    if (before == UINT64_MAX)
        return;
    uint64_t reached = before;
    uint64_t marks[WAY_BACK] = {0}; /* apart from the word, so that they stay in registers */
#pragma GCC unroll 16
    for (int move = 0; move < WORD_PEGS * WORD_PEGS; move++) {
        int a = move / WORD_PEGS;
        int b = move % WORD_PEGS;
        if (a == b)
            continue;
        const uint64_t *movable = search->movable[a][b];
        uint64_t bits = shifted(from.reached & movable[0], b - a) |
                        shifted(from.reached & movable[1], 4 * (b - a)) |
                        shifted(from.reached & movable[2], 16 * (b - a));
        set_marks(marks, bits & ~reached, mark_of_pair[a][b], kept);
        reached |= bits;
    }
#pragma GCC unroll 3
    for (unsigned i = 0; i < kept; i++)
        word[i] |= marks[i];
    note_change(search, from.index, reached != before, kept);
}

ALWAYS_INLINE void move_large_disks(struct word_search *search, struct frontier_word from,
                                    enum bits_kept kept) {
    uint64_t digits = (UINT64_C(1) << 2 * (search->disks - WORD_DISKS)) - 1;
    int tops[WORD_PEGS];
#pragma GCC unroll 4
    for (int peg = 0; peg < WORD_PEGS; peg++)
        tops[peg] = top_shift(from.index, digits, peg);
#pragma GCC unroll 6
    for (unsigned mark = 1; mark <= PAIRS; mark++) {
        int a = pair_of_mark[mark][0];
        int b = pair_of_mark[mark][1];
        uint64_t bits = from.reached & search->avoiding[a][b];
        bool forth = rules_allow(&search->rules, a, b);
        bool back = rules_allow(&search->rules, b, a);
        bool can_move = ((tops[a] < tops[b]) & forth) | ((tops[b] < tops[a]) & back);
        if (!can_move || !bits)
            continue;
        uint64_t index = from.index ^ (uint64_t)(a ^ b) << (tops[a] < tops[b] ? tops[a] : tops[b]);
        mark_word(search, index, bits, mark, kept);
    }
}

bool word_search_reserve(struct word_search *search, size_t more, struct pool *pool) {
    search->reserved_pages = search->page_count + more;
    size_t count = least(search->reserved_pages, search->all_pages);
    search->pages = pool_reserve(pool, search->pages, count * page_bytes(search->kept));
    search->listed = pool_reserve(pool, search->listed, count * sizeof *search->listed);
    return !pool->has_failed;
}

/* The words that changed become the frontier, page by page, which keeps the cache warm. */
ALWAYS_INLINE bool end_level(struct word_search *search, enum bits_kept kept, struct pool *pool) {
    search->frontier_count = 0;
    for (size_t i = 0; i < search->listed_count; i++) {
        size_t bytes = (search->frontier_count + PAGE_WORDS) * sizeof *search->frontier;
        search->frontier = pool_reserve(pool, search->frontier, bytes);
        if (!search->frontier)
            return false;
        uint64_t first = (uint64_t)search->listed[i] * PAGE_WORDS;
        struct page *page = page_at(search, search->listed[i], kept);
        page->is_listed = false;
        for (size_t part = 0; part < PAGE_WORDS / WORD_BITS; part++) {
            for (uint64_t bits = page->changed[part]; bits; bits &= bits - 1) {
                size_t word = part * WORD_BITS + (size_t)__builtin_ctzll(bits);
                search->frontier[search->frontier_count++] =
                    (struct frontier_word){reached_in(&page->words[word * kept], kept),
                                           (first + word) % HANOI_MOST_STATES};
            }
            page->changed[part] = 0;
        }
    }
    search->listed_count = 0;
    return true;
}

static void fill_masks(struct word_search *search, int a, int b) {
    for (uint32_t bit = 0; bit < WORD_BITS; bit++) {
        int on_a = top_shift(bit, WORD_BITS - 1, a);
        int on_b = top_shift(bit, WORD_BITS - 1, b);
        if (on_a == on_b)
            search->avoiding[a][b] |= UINT64_C(1) << bit;
        else if (on_a < on_b && rules_allow(&search->rules, a, b))
            search->movable[a][b][on_a / 2] |= UINT64_C(1) << bit;
    }
}

bool word_search_init(struct word_search *search, struct rules rules, const struct position *origin,
                      enum bits_kept kept, struct pool *pool) {
    *search = (struct word_search){rules, origin->disks, kept};
    for (int move = 0; move < WORD_PEGS * WORD_PEGS; move++)
        fill_masks(search, move / WORD_PEGS, move % WORD_PEGS);
    size_t words = (size_t)state_count(WORD_PEGS, search->disks - WORD_DISKS);
    search->all_pages = (words + PAGE_WORDS - 1) / PAGE_WORDS;
    search->slots = pool_alloc(pool, search->all_pages * sizeof *search->slots);
    if (!search->slots || !word_search_reserve(search, 1, pool))
        return false;

    uint64_t state = state_number(&origin->peg_of[1], WORD_PEGS, search->disks);
    mark_word(search, state / WORD_BITS, UINT64_C(1) << state % WORD_BITS, AT_ORIGIN, kept);
    return end_level(search, kept, pool);
}

ALWAYS_INLINE bool advance(struct word_search *search, enum bits_kept kept, struct effort *effort) {
    for (size_t i = 0; i < search->frontier_count; i++) {
        size_t left = search->frontier_count - i;
        if (i % WORDS_AT_A_TIME == 0 && !effort_spend(effort, least(left, WORDS_AT_A_TIME)))
            return false;
        if (search->reserved_pages < search->page_count + PAIRS &&
            !word_search_reserve(search, PAIRS, &effort->pool))
            return false;
        if (left > WORDS_AHEAD)
            __builtin_prefetch(word_at(search, search->frontier[i + WORDS_AHEAD].index, kept));
        move_small_disks(search, search->frontier[i], kept);
        move_large_disks(search, search->frontier[i], kept);
    }
    return end_level(search, kept, &effort->pool);
}

bool word_search_advance(struct word_search *search, struct effort *effort) {
    return search->kept == WAY_BACK ? advance(search, WAY_BACK, effort)
                                    : advance(search, REACHED_ONLY, effort);
}

static bool step_back(const void *context, uint32_t *state, hanoi_move *move) {
    const uint64_t *word = word_at(context, *state / WORD_BITS, WAY_BACK);
    unsigned mark = 0;
    for (int i = 0; i < WAY_BACK; i++)
        mark |= (unsigned)(word[i] >> *state % WORD_BITS & 1) << i;
    if (mark == AT_ORIGIN)
        return false;
    int a = pair_of_mark[mark][0];
    int b = pair_of_mark[mark][1];
    int on_a = top_shift(*state, UINT32_MAX, a);
    int on_b = top_shift(*state, UINT32_MAX, b);
    *move = on_a < on_b ? move_of(on_a / 2 + 1, a, b) : move_of(on_b / 2 + 1, b, a);
    *state ^= (uint32_t)(a ^ b) << 2 * (move->disk - 1);
    return true;
}

struct trail word_search_trail(const struct word_search *search, uint32_t state) {
    return (struct trail){step_back, search, state};
}

bool word_search_meets(const struct word_search *search, const struct word_search *other,
                       uint64_t *state) {
    for (size_t i = 0; i < search->frontier_count; i++) {
        struct frontier_word word = search->frontier[i];
        if (!other->slots[word.index / PAGE_WORDS])
            continue;
        uint64_t common =
            word.reached & reached_in(word_at(other, word.index, other->kept), other->kept);
        if (common) {
            *state = (uint64_t)word.index * WORD_BITS + (uint64_t)__builtin_ctzll(common);
            return true;
        }
    }
    return false;
}
