// The part of the wrapper that only C++ needs. It is included before the program, after wrapper.h.
//
// An argument becomes whichever type the learner's function declares for it, if that has the right
// shape. So references, overloads and default arguments work as they do in any call.

#include <string>
#include <type_traits>
#include <vector>

namespace studylog {

// An array's shape is its item's plus ARRAY. An argument of shape ANY fits every type.
enum Shape { ANY, NUMBER, LETTER, STRING, LIST_NODE, TREE_NODE, ARRAY = 10 };

// How one type is read from JSON and written to it.
template <class T, class = void>
struct Json;

template <class T>
struct Json<T, typename std::enable_if<std::is_arithmetic<T>::value>::type> {
    static const int shape = std::is_same<T, char>::value ? LETTER : NUMBER;

    static T read(const studylog_json *json) {
        if (shape == LETTER) return static_cast<T>(*studylog_string(json));
        if (std::is_floating_point<T>::value) return static_cast<T>(studylog_real(json));
        return static_cast<T>(studylog_integer(json));
    }

    static void write(T value) {
        const char letter = static_cast<char>(shape == LETTER ? value : 0);
        if (shape == LETTER) return studylog_write_string(&letter, 1);
        if (std::is_same<T, bool>::value) return studylog_write(value ? "true" : "false");
        if (std::is_floating_point<T>::value) return studylog_write_real(static_cast<double>(value));
        studylog_write_integer(static_cast<long long>(value));
    }
};

template <>
struct Json<std::string> {
    static const int shape = STRING;

    static std::string read(const studylog_json *json) { return studylog_string(json); }

    static void write(const std::string &string) {
        studylog_write_string(string.data(), static_cast<long long>(string.size()));
    }
};

template <>
struct Json<const char *> {
    static const int shape = STRING;

    static const char *read(const studylog_json *json) { return studylog_string(json); }

    static void write(const char *string) { Json<std::string>::write(string); }
};

// The nodes are known by their members, since a learner's own `ListNode` must not meet one of ours.
template <class Node>
auto shape_of(Node *node) -> decltype(node->next, std::integral_constant<int, LIST_NODE>());
template <class Node>
auto shape_of(Node *node) -> decltype(node->left, std::integral_constant<int, TREE_NODE>());

template <class Node>
struct Json<Node *, decltype(void(shape_of<Node>(nullptr)))> {
    static const int shape = decltype(shape_of<Node>(nullptr))::value;

    static void *new_node() { return new Node(0); }

    static Node *read(const studylog_json *json) {
        const auto build = shape == LIST_NODE ? studylog_list : studylog_tree;
        return static_cast<Node *>(build(json, new_node));
    }

    static void write(const Node *node) {
        if (shape == LIST_NODE) return studylog_write_list(node);
        studylog_write_tree(node);
    }
};

template <class Item>
struct Json<std::vector<Item>> {
    static const int shape = ARRAY + Json<Item>::shape;

    static std::vector<Item> read(const studylog_json *json) {
        std::vector<Item> items;
        // With no room to spare, the sanitizers see an index just past the end.
        items.reserve(static_cast<std::size_t>(studylog_length(json)));
        for (long long index = 0; index < studylog_length(json); index++) {
            items.push_back(Json<Item>::read(studylog_item(json, index)));
        }
        return items;
    }

    static void write(const std::vector<Item> &items) {
        studylog_write("[");
        for (std::size_t index = 0; index < items.size(); index++) {
            if (index > 0) studylog_write(",");
            Json<Item>::write(items[index]);
        }
        studylog_write("]");
    }
};

template <int position, int shape>
struct Argument {
    template <class T, class Plain = typename std::remove_const<T>::type,
              class = typename std::enable_if<shape == ANY || shape == Json<Plain>::shape>::type>
    operator T &() const {
        studylog_begin_passing();
        // It is never deleted, since the function may return a reference to it.
        Plain *value = new Plain(Json<Plain>::read(studylog_argument(position)));
        studylog_end_passing();
        return *value;
    }
};

template <int shape, class T>
void write_result(const T &result) {
    static_assert(shape == ANY || shape == Json<T>::shape, "the result is of another type");
    studylog_begin_passing();
    Json<T>::write(result);
    studylog_end_passing();
}

// Without a signature, the function gets one argument for each line of the input. The first of these
// two overloads exists only if it takes that many.
template <class Function, int... positions>
auto call_with(int) -> decltype(write_result<ANY>(Function()(Argument<positions, ANY>()...))) {
    write_result<ANY>(Function()(Argument<positions, ANY>()...));
}

template <class Function, int... positions>
void call_with(long) {
    studylog_expect_arguments(0);
}

template <class Function, int... positions>
struct WithEachLine {
    static void call() {
        constexpr int count = sizeof...(positions);
        if (studylog_line(count) == nullptr) return call_with<Function, positions...>(0);
        WithEachLine<Function, positions..., count>::call();
    }
};

// No function has this many parameters.
template <class Function>
struct WithEachLine<Function, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12> {
    static void call() { studylog_expect_arguments(0); }
};

}  // namespace studylog
