// Calls a learner's C or C++ function. `src/function/mod.rs` says what every wrapper does.
//
// It is compiled apart from the program, so that their names and macros cannot meet.

#define _POSIX_C_SOURCE 200809L  // NOLINT(bugprone-reserved-identifier): the standard names it.

#include "wrapper.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MARK "\n\036studylog:"

// A longer list or tree has a cycle.
enum { MOST_NODES = 1 << 20 };

enum kind { NOTHING, INTEGER, REAL, STRING, ARRAY };

struct studylog_json {
    enum kind kind;
    int length;
    union {
        long long integer;
        double real;
        const char *string;
        studylog_json *items;
    } as;
};

// These have the layout of LeetCode's, in both languages.
struct list_node {
    int value;
    struct list_node *next;
};

struct tree_node {
    int value;
    struct tree_node *children[2];
};

struct buffer {
    char *bytes;
    size_t length;
    size_t room;
};

static studylog_json lines;
static char *unread;
static struct buffer result;
static long long passing;

// A learner's global variable may be called `clock`, and would then take that function's place.
static long long microseconds(void) {
#ifdef _WIN32
    // Not every MinGW has `clock_gettime`, so there the program pays for passing its values.
    return 0;
#else
    struct timespec now = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
#endif
}

void studylog_begin_passing(void) { passing -= microseconds(); }

void studylog_end_passing(void) { passing += microseconds(); }

static void append(struct buffer *buffer, const void *bytes, size_t length) {
    if (buffer->length + length > buffer->room || buffer->bytes == NULL) {
        buffer->room = 2 * (buffer->length + length) + 1;
        buffer->bytes = realloc(buffer->bytes, buffer->room);
        if (buffer->bytes == NULL) abort();
    }
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
}

static void require(int is_so) {
    if (is_so) return;
    fputs(MARK "mismatch \n", stdout);
    exit(0);
}

// The string is unescaped where it lies. Only a control character is ever written as `\u00XX`.
static studylog_json read_string(void) {
    static const char ESCAPES[] = "b\bf\fn\nr\rt\t";
    char *start = ++unread;
    char *end = start;
    for (; *unread != '"'; end++) {
        *end = *unread++;
        if (*end != '\\') continue;
        *end = *unread++;
        if (*end == 'u') {
            char digits[] = {unread[2], unread[3], 0};
            *end = (char)strtol(digits, NULL, 16);
            unread += 4;
        } else if (strchr(ESCAPES, *end) != NULL) {
            *end = strchr(ESCAPES, *end)[1];
        }
    }
    unread++;
    *end = 0;
    return (studylog_json){.kind = STRING, .as.string = start};
}

static studylog_json read_word(void) {
    const char *word = unread;
    unread += strcspn(word, ",]\n");
    if (*word == 'n') return (studylog_json){.kind = NOTHING};
    if (*word == 't' || *word == 'f') {
        return (studylog_json){.kind = INTEGER, .as.integer = *word == 't'};
    }
    char *end;
    long long integer = strtoll(word, &end, 10);
    if (end == unread) return (studylog_json){.kind = INTEGER, .as.integer = integer};
    return (studylog_json){.kind = REAL, .as.real = strtod(word, NULL)};
}

// Reads values up to the sign `last`, which it takes too.
static studylog_json read_items(char last) {
    struct buffer items = {0};
    while (*unread != last) {
        studylog_json item;
        if (*unread == '[') {
            unread++;
            item = read_items(']');
        } else {
            item = *unread == '"' ? read_string() : read_word();
        }
        // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the values are kept until the program ends.
        append(&items, &item, sizeof item);
        if (*unread == ',' || *unread == '\n') unread++;
    }
    unread++;
    int length = (int)(items.length / sizeof(studylog_json));
    return (studylog_json){.kind = ARRAY, .length = length, .as.items = (void *)items.bytes};
}

const studylog_json *studylog_line(int position) {
    return position < lines.length ? &lines.as.items[position] : NULL;
}

const studylog_json *studylog_argument(int position) { return studylog_item(&lines, position); }

void studylog_expect_arguments(int count) { require(lines.length == count); }

long long studylog_length(const studylog_json *array) {
    require(array->kind == ARRAY);
    return array->length;
}

const studylog_json *studylog_item(const studylog_json *array, long long index) {
    require(index < studylog_length(array));
    return &array->as.items[index];
}

long long studylog_integer(const studylog_json *number) {
    require(number->kind == INTEGER);
    return number->as.integer;
}

double studylog_real(const studylog_json *number) {
    return number->kind == REAL ? number->as.real : (double)studylog_integer(number);
}

const char *studylog_string(const studylog_json *string) {
    require(string->kind == STRING);
    return string->as.string;
}

void *studylog_list(const studylog_json *array, void *(*new_node)(void)) {
    struct list_node *head = NULL;
    for (long long index = studylog_length(array) - 1; index >= 0; index--) {
        struct list_node *node = new_node();
        *node = (struct list_node){(int)studylog_integer(studylog_item(array, index)), head};
        head = node;
    }
    return head;
}

void *studylog_tree(const studylog_json *array, void *(*new_node)(void)) {
    // Each value in turn fills the first place that is still free.
    struct tree_node *root = NULL;
    struct tree_node **place = &root;
    struct buffer places = {0};
    append(&places, &place, sizeof place);
    for (long long index = 0; index < studylog_length(array); index++) {
        const studylog_json *value = studylog_item(array, index);
        if (value->kind == NOTHING) continue;
        require((size_t)index < places.length / sizeof place);
        struct tree_node *node = new_node();
        *node = (struct tree_node){(int)studylog_integer(value), {NULL, NULL}};
        *((struct tree_node ***)places.bytes)[index] = node;
        struct tree_node **children[] = {&node->children[0], &node->children[1]};
        append(&places, children, sizeof children);
    }
    free(places.bytes);
    return root;
}

void studylog_write(const char *json) { append(&result, json, strlen(json)); }

void studylog_write_integer(long long integer) {
    char text[32];
    snprintf(text, sizeof text, "%lld", integer);
    studylog_write(text);
}

// The shorter form is taken if it reads back as the same number.
void studylog_write_real(double real) {
    char text[32];
    snprintf(text, sizeof text, "%.15g", real);
    if (isfinite(real) && strtod(text, NULL) != real) snprintf(text, sizeof text, "%.17g", real);
    studylog_write(text);
    if (isfinite(real) && strpbrk(text, ".e") == NULL) studylog_write(".0");
}

void studylog_write_string(const char *letters, long long length) {
    studylog_write("\"");
    for (long long index = 0; index < length; index++) {
        unsigned char letter = (unsigned char)letters[index];
        if (letter < ' ') {
            char escape[8];
            snprintf(escape, sizeof escape, "\\u%04x", letter);
            studylog_write(escape);
            continue;
        }
        if (letter == '"' || letter == '\\') studylog_write("\\");
        append(&result, &letter, 1);
    }
    studylog_write("\"");
}

void studylog_write_list(const void *head) {
    studylog_write("[");
    const struct list_node *node = head;
    for (int count = 0; node != NULL && count < MOST_NODES; count++, node = node->next) {
        if (count > 0) studylog_write(",");
        studylog_write_integer(node->value);
    }
    studylog_write("]");
}

void studylog_write_tree(const void *root) {
    studylog_write("[");
    struct buffer places = {0};
    append(&places, &root, sizeof root);
    // The nulls after the last node are cut off.
    size_t end_of_last_node = result.length;
    for (size_t index = 0; index < places.length / sizeof root && index < MOST_NODES; index++) {
        const struct tree_node *node = ((const struct tree_node **)places.bytes)[index];
        if (index > 0) studylog_write(",");
        if (node == NULL) {
            studylog_write("null");
            continue;
        }
        studylog_write_integer(node->value);
        end_of_last_node = result.length;
        append(&places, node->children, sizeof node->children);
    }
    free(places.bytes);
    result.length = end_of_last_node;
    studylog_write("]");
}

int main(void) {
    studylog_begin_passing();
    static struct buffer input;
    char chunk[1 << 14];
    for (size_t length; (length = fread(chunk, 1, sizeof chunk, stdin)) > 0;) {
        append(&input, chunk, length);
    }
    append(&input, "", 1);
    unread = input.bytes;
    lines = read_items(0);
    studylog_end_passing();

    studylog_call();

    printf(MARK "returned %lld ", passing);
    fwrite(result.bytes, 1, result.length, stdout);
    putchar('\n');
    return fflush(stdout) != 0;
}
