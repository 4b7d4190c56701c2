// What the wrapper of C and C++ offers to the one function that is added to a learner's program.
//
// This is included before the program, so it brings no header and no short name with it.

#ifndef STUDYLOG_WRAPPER_H
#define STUDYLOG_WRAPPER_H

#ifdef __cplusplus
extern "C" {
#endif

// The added function. It passes the arguments to the learner's, and writes the result.
void studylog_call(void);

// A JSON value. To ask one for what it is not ends the program, with a report.
typedef struct studylog_json studylog_json;

const studylog_json *studylog_argument(int position);
// Null if the input has no such line.
const studylog_json *studylog_line(int position);
void studylog_expect_arguments(int count);
long long studylog_length(const studylog_json *array);
const studylog_json *studylog_item(const studylog_json *array, long long index);
long long studylog_integer(const studylog_json *number);
double studylog_real(const studylog_json *number);
const char *studylog_string(const studylog_json *string);
// C++ deletes its nodes and C frees them, so the caller says how to make one.
void *studylog_list(const studylog_json *array, void *(*new_node)(void));
void *studylog_tree(const studylog_json *array, void *(*new_node)(void));

// The time between these two is not the program's.
void studylog_begin_passing(void);
void studylog_end_passing(void);

void studylog_write(const char *json);
void studylog_write_integer(long long integer);
void studylog_write_real(double real);
void studylog_write_string(const char *letters, long long length);
void studylog_write_list(const void *head);
void studylog_write_tree(const void *root);

// These serve C, whose arrays are pointers. A `type` is spelled as in a signature.
void *studylog_pointer(int position, const char *type);
int studylog_columns(int position);
int *studylog_row_lengths(int position);
// LeetCode's functions set these two. With a negative length, that of the right answer is taken.
extern int studylog_returned_length;
extern int *studylog_returned_row_lengths;
void studylog_return(const void *value, const char *type, int answer_position);

#ifdef __cplusplus
}
#endif

#endif
