// Stands in for the sanitizers' library, which MinGW lacks.
//
// gcc still puts its checks for undefined behaviour into a program, and each one that fails calls a
// function here. They report as the real library does. Nothing here can check addresses.

#include <io.h>
#include <process.h>
#include <stdint.h>
#include <stdio.h>
#include <windows.h>

enum { MOST_FRAMES = 16, LONGEST_ADDRESS = 20, FIRST_ADDRESS = 6 };

// gcc lays these out.
struct type {
    uint16_t kind;
    // The lowest bit is set for a signed type. The others are the logarithm of its width.
    uint16_t details;
    char name[1];
};

struct check {
    const char *file;
    uint32_t line;
    uint32_t column;
    const struct type *types[2];
};

// Each check reports once, since a mistake is often in a loop.
static int begin_report(struct check *check) {
    if (check->column == UINT32_MAX) return 0;
    fprintf(stderr, "%s:%u:%u: runtime error: ", check->file, check->line, check->column);
    check->column = UINT32_MAX;
    return 1;
}

static void report(struct check *check, const char *format, const char *type_name) {
    if (!begin_report(check)) return;
    fprintf(stderr, format, type_name);
    fflush(stderr);
}

static void report_overflow(struct check *check) {
    const char *format = "signed integer overflow: the result cannot be represented in type %s\n";
    report(check, format, check->types[0]->name);
}

void __ubsan_handle_add_overflow(struct check *check) { report_overflow(check); }
void __ubsan_handle_sub_overflow(struct check *check) { report_overflow(check); }
void __ubsan_handle_mul_overflow(struct check *check) { report_overflow(check); }
void __ubsan_handle_negate_overflow(struct check *check) { report_overflow(check); }

void __ubsan_handle_divrem_overflow(struct check *check, uintptr_t dividend, uintptr_t divisor) {
    (void)dividend;
    if (divisor == 0) {
        report(check, "division by zero%s\n", "");
    } else {
        report_overflow(check);
    }
}

void __ubsan_handle_shift_out_of_bounds(struct check *check) {
    report(check, "shift exponent or shifted value is out of range for type %s\n",
           check->types[0]->name);
}

void __ubsan_handle_vla_bound_not_positive(struct check *check) {
    report(check, "the length of an array is not positive%s\n", "");
}

void __ubsan_handle_missing_return(struct check *check) {
    report(check, "a function reached its end without returning a value%s\n", "");
    _exit(1);
}

void __ubsan_handle_out_of_bounds(struct check *check, uintptr_t bits) {
    if (!begin_report(check)) return;
    // A negative index of 32 bits may come without its sign in the upper half.
    int is_int = check->types[1]->details == (5 << 1 | 1);
    long long index = is_int ? (int32_t)bits : (long long)bits;
    fprintf(stderr, "index %.0f out of bounds for type %s\n", (double)index, check->types[0]->name);
    fflush(stderr);
}

// `library-checks.h` calls the rest.

void __sanitizer_report_error_summary(const char *message) { fprintf(stderr, "%s\n", message); }

// It is the same for each call that comes from one place in the program.
void *__studylog_place(void) {
    void *frames[4];
    DWORD hash = 0;
    CaptureStackBackTrace(1, 4, frames, &hash);
    return (void *)((uintptr_t)hash + 1);
}

void __sanitizer_print_stack_trace(void) {
    char program[MAX_PATH + 3] = "\"";
    DWORD length = GetModuleFileNameA(NULL, program + 1, MAX_PATH);
    program[length + 1] = '"';
    const char *words[FIRST_ADDRESS + MOST_FRAMES + 1] = {"addr2line", "-a", "-p",
                                                          "-is",       "-e", program};
    void *frames[MOST_FRAMES];
    char addresses[MOST_FRAMES][LONGEST_ADDRESS];
    int count = CaptureStackBackTrace(1, MOST_FRAMES, frames, NULL);
    for (int index = 0; index < count; index++) {
        // Windows may have moved the program. And the address after a call may be the next line's.
        uintptr_t offset = (uintptr_t)frames[index] - (uintptr_t)GetModuleHandleA(NULL) - 1;
        _ui64toa(IMAGE_BASE + offset, addresses[index], 16);
        words[FIRST_ADDRESS + index] = addresses[index];
    }

    // `addr2line` prints to standard output, where it would spoil the program's answer.
    fflush(NULL);
    int output = _dup(1);
    _dup2(2, 1);
    _spawnvp(_P_WAIT, words[0], words);
    _dup2(output, 1);
    _close(output);
}
