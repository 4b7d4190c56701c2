package studylog;

import java.lang.reflect.Array;
import java.util.Collection;

/** Writes what a method has returned. A value that JSON lacks is spelled as Java does. */
final class JsonWriter {
    private final StringBuilder text = new StringBuilder();

    private JsonWriter() {}

    static String toJson(Object value, Class<?> declared) throws ReflectiveOperationException {
        JsonWriter writer = new JsonWriter();
        writer.write(value, declared);
        return writer.text.toString();
    }

    /** The declared type tells an empty list or tree from any other null. */
    private void write(Object value, Class<?> declared) throws ReflectiveOperationException {
        Class<?> type = value == null ? declared : value.getClass();
        if (value instanceof Number || value instanceof Boolean) {
            text.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            writeString(value.toString());
        } else if (value instanceof Collection) {
            writeArray(((Collection<?>) value).toArray());
        } else if (value != null && type.isArray()) {
            writeArray(value);
        } else if (type.getSimpleName().equals("ListNode")) {
            writeArray(Nodes.valuesOfList(value, type).toArray());
        } else if (type.getSimpleName().equals("TreeNode")) {
            writeArray(Nodes.valuesOfTree(value, type).toArray());
        } else {
            text.append(String.valueOf(value).replace('\n', ' '));
        }
    }

    private void writeArray(Object array) throws ReflectiveOperationException {
        Class<?> item = array.getClass().getComponentType();
        int length = Array.getLength(array);
        text.append('[');
        for (int index = 0; index < length; index++) {
            if (index > 0) {
                text.append(',');
            }
            // Reflection is slow, and nearly every long array is of this type.
            if (item == int.class) {
                text.append(((int[]) array)[index]);
            } else {
                write(Array.get(array, index), item);
            }
        }
        text.append(']');
    }

    private void writeString(String string) {
        text.append('"');
        for (char letter : string.toCharArray()) {
            if (letter < ' ') {
                text.append(String.format("\\u%04x", (int) letter));
            } else if (letter == '"' || letter == '\\') {
                text.append('\\').append(letter);
            } else {
                text.append(letter);
            }
        }
        text.append('"');
    }
}
