/* A doubly linked ring of links that lie inside their items. The list itself is one such link. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct list_link {
    struct list_link *previous;
    struct list_link *next;
};

#define LIST_ITEM(pointer, type) ((type *)(void *)((char *)(pointer)-offsetof(type, link)))

/* Makes an empty list, or a link that is in none. */
static inline void list_init(struct list_link *list) {
    *list = (struct list_link){list, list};
}

static inline bool list_is_empty(const struct list_link *list) {
    return list->next == list;
}

/* Does nothing to a link that is in no list. */
static inline void list_remove(struct list_link *link) {
    link->previous->next = link->next;
    link->next->previous = link->previous;
    list_init(link);
}

static inline void list_append(struct list_link *list, struct list_link *link) {
    *link = (struct list_link){list->previous, list};
    list->previous->next = link;
    list->previous = link;
}
