// Included before a C++ program that is checked for undefined behaviour.
//
// The sanitizers see an index outside a plain array, but not one outside a std::array that lands in
// its neighbour. The standard library can check that itself, so its checks are turned on here.
// It would end the program at the first that fails, and so hide the later ones. They are redefined
// to report as a sanitizer does, and go on.

extern "C" void __sanitizer_report_error_summary(const char *);
extern "C" void __sanitizer_print_stack_trace();

// Where the current function was called from. It takes two callers to tell, since the first may be
// a function of the library that many lines share.
#ifdef _WIN32
// There only the system can find a second caller. `mingw-checks.c` asks it.
extern "C" void *__studylog_place();
#define __STUDYLOG_PLACE __studylog_place()
#else
#define __STUDYLOG_PLACE \
    ((void *)((__UINTPTR_TYPE__)__builtin_return_address(0) * 31 + (__UINTPTR_TYPE__)__builtin_return_address(1)))
#endif

// Reports once for each place in the program, since a bad index is often in a loop.
__attribute__((noinline, cold, no_sanitize("address", "undefined")))
inline void __studylog_report_at(const char *message, void *place) {
    static void *reported[64];
    for (void *&slot : reported) {
        if (slot == place) return;
        if (slot == nullptr) {
            slot = place;
            __sanitizer_report_error_summary(message);
            __sanitizer_print_stack_trace();
            return;
        }
    }
}

__attribute__((noinline, cold)) inline void __studylog_report(const char *message) {
    __studylog_report_at(message, __STUDYLOG_PLACE);
}

#if __has_include(<bits/c++config.h>) && (__GNUC__ >= 9 || defined(__clang__))

// gcc's library.
#define _GLIBCXX_ASSERTIONS 1
#include <bits/c++config.h>
#undef __glibcxx_assert
#define __glibcxx_assert(condition)                                 \
    do {                                                            \
        if (!__builtin_is_constant_evaluated() && !(condition))     \
            __studylog_report("library check failed: " #condition); \
    } while (false)

#elif __has_include(<__assertion_handler>)

// libc++, from version 18.
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#include <__assert>
#undef _LIBCPP_ASSERT
#define _LIBCPP_ASSERT(condition, message) \
    ((condition) ? (void)0 : __studylog_report("library check failed: " message))

#endif
