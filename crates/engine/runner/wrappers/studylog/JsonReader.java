package studylog;

import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads JSON values, without spaces, into the types that a method declares. A value of another type
 * is an {@link IllegalArgumentException}.
 */
final class JsonReader {
    /** Whether equal strings are one object, as they are if a site writes them as literals. */
    private static final boolean PASSES_LITERALS = System.getenv("STUDYLOG_LITERALS") != null;

    private final String text;
    private int next;

    JsonReader(byte[] input) {
        text = new String(input, StandardCharsets.UTF_8);
    }

    int countLines() {
        int lines = 0;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
            lines++;
        }
        return lines;
    }

    Object read(Type type) throws ReflectiveOperationException {
        take('\n');
        Type item = Types.itemOf(type);
        if (item != null) {
            List<Object> items = readItems(item);
            return type instanceof Class ? toArray(items, (Class<?>) item) : items;
        }
        if (text.startsWith("null", next) && type == Integer.class) {
            readWord();
            return null;
        }
        switch (Types.nameOf(type)) {
            case "int":
                return Integer.valueOf(readWord());
            case "long":
                return Long.valueOf(readWord());
            case "double":
                return Double.valueOf(readWord());
            case "bool":
                return readTruth();
            case "char":
                return readLetter();
            case "string":
                return PASSES_LITERALS ? readString().intern() : readString();
            case "ListNode":
                return Nodes.list(readItems(Integer.class), (Class<?>) type);
            case "TreeNode":
                return Nodes.tree(readItems(Integer.class), (Class<?>) type);
            default:
                throw new IllegalArgumentException();
        }
    }

    private boolean take(char sign) {
        boolean isThere = text.charAt(next) == sign;
        if (isThere) {
            next++;
        }
        return isThere;
    }

    private static void require(boolean isSo) {
        if (!isSo) {
            throw new IllegalArgumentException();
        }
    }

    private List<Object> readItems(Type item) throws ReflectiveOperationException {
        require(take('['));
        List<Object> items = new ArrayList<>();
        while (!take(']')) {
            items.add(read(item));
            take(',');
        }
        return items;
    }

    private static Object toArray(List<Object> items, Class<?> item) {
        Object array = Array.newInstance(item, items.size());
        for (int index = 0; index < items.size(); index++) {
            // Reflection is slow, and nearly every long array is of this type.
            if (item == int.class) {
                ((int[]) array)[index] = (Integer) items.get(index);
            } else {
                Array.set(array, index, items.get(index));
            }
        }
        return array;
    }

    private String readWord() {
        int start = next;
        while (",]\n".indexOf(text.charAt(next)) < 0) {
            next++;
        }
        return text.substring(start, next);
    }

    private boolean readTruth() {
        String word = readWord();
        require(word.equals("true") || word.equals("false"));
        return word.equals("true");
    }

    private char readLetter() {
        String string = readString();
        require(string.length() == 1);
        return string.charAt(0);
    }

    private String readString() {
        require(take('"'));
        StringBuilder string = new StringBuilder();
        while (!take('"')) {
            char letter = text.charAt(next++);
            string.append(letter == '\\' ? readEscaped() : letter);
        }
        return new String(string);
    }

    private char readEscaped() {
        char letter = text.charAt(next++);
        if (letter == 'u') {
            next += 4;
            return (char) Integer.parseInt(text.substring(next - 4, next), 16);
        }
        int index = "bfnrt".indexOf(letter);
        return index < 0 ? letter : "\b\f\n\r\t".charAt(index);
    }
}
