/* All the words that the reader knows. */
#include "read/token.h"

#include <pthread.h>

/* In an expression of several words, "_" stands for a space, a dash or an underscore. */
static const struct {
    struct meaning meaning;
    const char *words;
} vocabulary[] = {
    {{KIND_THE}, "the el la il le"},
    {{KIND_FILLER},
     "then next now finally lastly and also after afterwards directly back over again "
     "it its of number size id top topmost upper bottom smaller larger bigger same other remaining "
     "only one single empty both ok tl dr ps nb no. 号 號 个 個 second_smallest second_largest "
     "next_smallest next_largest third_smallest third_largest"},
    {{KIND_ARTICLE}, "a e o w y z"},
    {{KIND_NUMERAL, 2}, "two"},
    {{KIND_NUMERAL, 3}, "three"},
    {{KIND_NUMERAL, 4}, "four"},
    {{KIND_NUMERAL, 5}, "five"},
    {{KIND_NUMERAL, 6}, "six"},
    {{KIND_NUMERAL, 7}, "seven"},
    {{KIND_NUMERAL, 8}, "eight"},
    {{KIND_NUMERAL, 9}, "nine"},
    {{KIND_NUMERAL, 15}, "fifteen"},
    {{KIND_ORDINAL, FIRST}, "first 第"},
    {{KIND_ORDINAL, SECOND}, "second"},
    {{KIND_ORDINAL, SECOND + 1}, "third"},
    {{KIND_ORDINAL, SECOND + 2}, "fourth"},
    {{KIND_ORDINAL, LAST}, "last"},
    {{KIND_PLACE, FIRST}, "left leftmost left_most"},
    {{KIND_PLACE, MIDDLE}, "mid middle center centre central"},
    {{KIND_PLACE, LAST}, "right rightmost right_most"},
    {{KIND_ROLE, FIRST},
     "source src start starting origin orig beg begin initial origen origem quelle départ"},
    {{KIND_ROLE, MIDDLE},
     "auxiliary auxillary auxiliar aux spare helper help temporary temp tmp intermediate buffer"},
    {{KIND_ROLE, LAST}, "target tgt destination dest dst des end goal final destino ziel arrivée"},
    {{KIND_SIZE, FIRST}, "smallest tiniest"},
    {{KIND_SIZE, NEAR_FIRST}, "small little"},
    {{KIND_SIZE, MIDDLE}, "medium medium_sized middle_sized mid_sized"},
    {{KIND_SIZE, NEAR_LAST}, "large big"},
    {{KIND_SIZE, LAST}, "largest biggest"},
    {{KIND_PEG_NOUN},
     "peg rod pole tower stick stack pillar post pin needle column spindle torre tour 柱 塔"},
    {{KIND_DISK_NOUN},
     "disk disc ring plate disco disque scheibe диск 盘 盤 圆盘 圓盤 円盤 원반 원판"},
    {{KIND_DISKS}, "disks discs rings plates discos disques scheiben n nth"},
    {{KIND_VERB},
     "move moved moving take taking put putting place placed placing shift transfer carry bring "
     "swap pick lift drop slide send return returns go goes went mover mueve mueva sposta déplacer "
     "bewege"},
    {{KIND_FROM}, "from frompeg fromrod de desde von da van из 从 從 由"},
    {{KIND_TO}, "to topeg torod onto into nach zur zum naar vers à para hasta hacia 到 至"},
    {{KIND_ON}, "on"},
    {{KIND_VIA}, "via using through by"},
    {{KIND_ARROW},
     "→ ⟶ ⇒ ⟹ ↦ ⇨ ➔ ➜ ➝ ➞ ➡ ⮕ \\to \\rightarrow \\longrightarrow \\mapsto"},
    {{KIND_BACK_ARROW}, "← ⟵ \\leftarrow"},
    {{KIND_STEP_NOUN}, "step paso schritt étape шаг"},
    {{KIND_PHASE_NOUN}, "phase part stage"},
    {{KIND_MOVES},
     "moves steps move(s) step(s) movimientos movimentos pasos züge schritte ходов 步 次"},
    {{KIND_TOTAL_NOUN}, "total count cost 共"},
    {{KIND_DESCRIPTION}, "null nil nan undefined"},
    {{KIND_PROSE},
     "i we you is are was were has have be must need needs should could can want this that these "
     "which how since because"},
    {{KIND_SUPPOSITION}, "if when would whether fewer than no_shorter be_improved be_beaten"},
    {{KIND_ASIDE}, "note task problem hint hanoi option"},
    {{KIND_EXAMPLE}, "example e.g format form like write"},
    {{KIND_CHECK}, "check verify verification explanation"},
    {{KIND_NO}, "no nothing without"},
    {{KIND_NEGATION},
     "not never don't didn't won't instead_of pas nicht não non niet no_muevas не 不"},
    {{KIND_DECLINE},
     "cannot can't could_not couldn't no_way unable sorry none unknown impossible no_solution "
     "not_possible"},
    {{KIND_DENIAL}, "illegal invalid not_allowed not_legal not_valid twice ❌ ✗"},
    {{KIND_OBJECTION},
     "unsolvable not_solvable give_up don't_know do_not_know "
     "skip skipped undo ignore disregard rejected"},
    {{KIND_REVISION},
     "mistake redo restart start_over starting_over start_again try_again attempt_2 second_attempt "
     "corrected revised correct_solution correct_sequence correct_answer"},
    {{KIND_RETRACTION},
     "wrong incorrect made_a_mistake oops correction hmm,_no wait,_no actually,_no"},
    {{KIND_FINAL},
     "final_answer final_solution final_sequence final_list final_move_sequence answer: answer**: "
     "answer_is done_thinking respuesta_final resposta_final réponse_finale 最终答案 最終答案 "
     "最終回答 <answer> <final_answer> <solution> <|begin_of_box|>"},
    {{KIND_BOX}, "\\boxed"},
    {{KIND_PROGRAM}, "def void function func fn procedure"},
    {{KIND_ASKING}, "enter input how_many 输入 輸入"},
    {{KIND_OPEN}, "【"},
    {{KIND_CLOSE}, "】"},
    {{KIND_STOP}, "✅ ✓ ✔ <br> <br/> </li> </p> </tr> </div> </move> </step>"},
    {{KIND_SLASH}, "or"},
    {{KIND_DASH}, "– — − ─"},
    {{KIND_OPERATOR}, "× ² ³ ⁴ ⁵ ⁶ ⁷ ⁸ ⁹ \\times \\cdot"},
    {{KIND_ELLIPSIS}, "… ⋮ ⋯ \\dots \\ldots \\cdots \\vdots"},
};

enum { SLOTS = 2048 };

/* An expression is filed under its first word. */
static struct slot {
    struct span word;
    struct span sequel;
    struct meaning meaning;
} slots[SLOTS];

/* A Chinese or Japanese character is a word by itself. */
static struct span first_word(struct span entry) {
    struct span rest = entry;
    if (is_wide(text_take_character(&rest)))
        return span_between(entry.data, rest.data);
    while (rest.size > 0 && !is_one_of(rest.data[0], "_.,:*("))
        rest = span_after(rest, 1);
    return entry.data[0] == '<' ? entry : span_between(entry.data, rest.data);
}

static void fill_slots(void) {
    for (size_t i = 0; i < sizeof vocabulary / sizeof *vocabulary; i++) {
        struct span words = span_of(vocabulary[i].words);
        for (struct span entry; text_next_field(&words, ' ', &entry);) {
            struct span word = first_word(entry);
            size_t slot = text_hash(word) % SLOTS;
            while (slots[slot].word.data)
                slot = (slot + 1) % SLOTS;
            slots[slot] = (struct slot){word, span_after(entry, word.size), vocabulary[i].meaning};
        }
    }
}

static bool begins_with(struct span text, struct span sequel) {
    if (text.size < sequel.size)
        return false;
    for (size_t i = 0; i < sequel.size; i++)
        if (sequel.data[i] == '_' ? !is_one_of(text.data[i], " -_")
                                  : lower(text.data[i]) != sequel.data[i])
            return false;
    return sequel.size == 0 || sequel.size == text.size || !is_letter(span_end(sequel)[-1]) ||
           !is_letter(text.data[sequel.size]);
}

struct meaning vocabulary_find(struct span word, struct span *rest) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_slots);
    size_t hash = text_hash(word);
    const struct slot *longest = NULL;
    for (size_t i = hash % SLOTS; slots[i].word.data; i = (i + 1) % SLOTS)
        if (text_is_same(slots[i].word, word) && begins_with(*rest, slots[i].sequel) &&
            (!longest || slots[i].sequel.size > longest->sequel.size))
            longest = &slots[i];
    if (!longest)
        return (struct meaning){KIND_WORD, (int)hash};
    *rest = span_after(*rest, longest->sequel.size);
    return (struct meaning){longest->meaning.kind,
                            longest->meaning.value ? longest->meaning.value : (int)hash};
}
