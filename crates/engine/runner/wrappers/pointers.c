// The part of the wrapper that only C needs: arrays and strings as pointers.
//
// Each gets a block of just its own size, so that the sanitizers see an index outside it.

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "wrapper.h"

int studylog_returned_length = -1;
int *studylog_returned_row_lengths;

// A type is its spelling and its number of dimensions, so `int[][]` with 1 is that of a row.
struct type {
    const char *spelling;
    size_t dimensions;
};

static struct type type_of(const char *spelling) {
    return (struct type){spelling, strlen(spelling + strcspn(spelling, "[")) / 2};
}

static struct type item_of(struct type array) {
    return (struct type){array.spelling, array.dimensions - 1};
}

static bool is(struct type type, const char *name) {
    return type.dimensions == 0 && strncmp(type.spelling, name, strlen(name)) == 0;
}

static size_t size_of(struct type type) {
    if (is(type, "int")) return sizeof(int);
    if (is(type, "long")) return sizeof(long long);
    if (is(type, "double")) return sizeof(double);
    if (is(type, "bool") || is(type, "char")) return 1;
    return sizeof(void *);
}

static void *allocate(size_t bytes) {
    void *block = malloc(bytes > 0 ? bytes : 1);
    if (block == NULL) abort();
    return block;
}

static void *new_node(void) { return allocate(3 * sizeof(void *)); }

static void *pointer_to(const studylog_json *json, struct type type);

static void store(void *place, const studylog_json *json, struct type type) {
    if (is(type, "int")) {
        *(int *)place = (int)studylog_integer(json);
    } else if (is(type, "long")) {
        *(long long *)place = studylog_integer(json);
    } else if (is(type, "double")) {
        *(double *)place = studylog_real(json);
    } else if (is(type, "bool")) {
        *(bool *)place = studylog_integer(json);
    } else if (is(type, "char")) {
        *(char *)place = *studylog_string(json);
    } else {
        *(void **)place = pointer_to(json, type);
    }
}

static void *pointer_to(const studylog_json *json, struct type type) {
    if (is(type, "ListNode")) return studylog_list(json, new_node);
    if (is(type, "TreeNode")) return studylog_tree(json, new_node);
    if (is(type, "string")) {
        const char *string = studylog_string(json);
        size_t size = strlen(string) + 1;
        return memcpy(allocate(size), string, size);
    }
    size_t length = (size_t)studylog_length(json);
    size_t size = size_of(item_of(type));
    char *items = allocate(length * size);
    for (size_t index = 0; index < length; index++) {
        store(items + index * size, studylog_item(json, (long long)index), item_of(type));
    }
    return items;
}

void *studylog_pointer(int position, const char *type) {
    studylog_begin_passing();
    void *pointer = pointer_to(studylog_argument(position), type_of(type));
    studylog_end_passing();
    return pointer;
}

int studylog_columns(int position) {
    const studylog_json *rows = studylog_argument(position);
    return studylog_length(rows) == 0 ? 0 : (int)studylog_length(studylog_item(rows, 0));
}

int *studylog_row_lengths(int position) {
    const studylog_json *rows = studylog_argument(position);
    int *lengths = allocate((size_t)studylog_length(rows) * sizeof(int));
    for (long long row = 0; row < studylog_length(rows); row++) {
        lengths[row] = (int)studylog_length(studylog_item(rows, row));
    }
    return lengths;
}

static void write_pointer(const void *pointer, struct type type, long long length,
                          const studylog_json *answer);

static void write_item(const void *place, struct type type, long long length,
                       const studylog_json *answer) {
    if (is(type, "int")) {
        studylog_write_integer(*(const int *)place);
    } else if (is(type, "long")) {
        studylog_write_integer(*(const long long *)place);
    } else if (is(type, "double")) {
        studylog_write_real(*(const double *)place);
    } else if (is(type, "bool")) {
        studylog_write(*(const char *)place ? "true" : "false");
    } else if (is(type, "char")) {
        studylog_write_string(place, 1);
    } else {
        write_pointer(*(void *const *)place, type, length, answer);
    }
}

// An array has the length of `answer`, if there is one, and otherwise `length`.
static void write_pointer(const void *pointer, struct type type, long long length,
                          const studylog_json *answer) {
    if (answer != NULL && type.dimensions > 0) length = studylog_length(answer);
    if (is(type, "ListNode")) {
        studylog_write_list(pointer);
    } else if (is(type, "TreeNode")) {
        studylog_write_tree(pointer);
    } else if (pointer == NULL) {
        studylog_write(type.dimensions > 0 && length == 0 ? "[]" : "null");
    } else if (is(type, "string")) {
        studylog_write_string(pointer, (long long)strlen(pointer));
    } else if (length < 0) {
        studylog_write("an array of unknown length");
    } else {
        studylog_write("[");
        for (long long index = 0; index < length; index++) {
            if (index > 0) studylog_write(",");
            bool has_lengths = type.dimensions == 2 && studylog_returned_row_lengths != NULL;
            write_item((const char *)pointer + (size_t)index * size_of(item_of(type)),
                       item_of(type), has_lengths ? studylog_returned_row_lengths[index] : -1,
                       answer == NULL ? NULL : studylog_item(answer, index));
        }
        studylog_write("]");
    }
}

void studylog_return(const void *value, const char *type, int answer_position) {
    studylog_begin_passing();
    write_item(value, type_of(type), studylog_returned_length, studylog_line(answer_position));
    studylog_end_passing();
}
