package studylog;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** LeetCode's lists and trees. Their classes lie in the learner's package, out of our sight. */
final class Nodes {
    /** A longer list or tree has a cycle. */
    private static final int MOST_NODES = 1 << 20;

    private Nodes() {}

    static Object list(List<Object> values, Class<?> type) throws ReflectiveOperationException {
        Field next = field(type, "next");
        List<Object> nodes = nodes(values, type);
        for (int index = 1; index < nodes.size(); index++) {
            next.set(nodes.get(index - 1), nodes.get(index));
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    static Object tree(List<Object> values, Class<?> type) throws ReflectiveOperationException {
        Field[] sides = {field(type, "left"), field(type, "right")};
        List<Object> nodes = nodes(values, type);
        Iterator<Object> children = nodes.iterator();
        Object root = children.hasNext() ? children.next() : null;
        for (Object node : nodes) {
            for (Field side : sides) {
                if (node != null && children.hasNext()) {
                    side.set(node, children.next());
                }
            }
        }
        return root;
    }

    static List<Object> valuesOfList(Object head, Class<?> type)
            throws ReflectiveOperationException {
        Field next = field(type, "next");
        List<Object> nodes = new ArrayList<>();
        for (Object node = head; node != null && nodes.size() < MOST_NODES; node = next.get(node)) {
            nodes.add(node);
        }
        return values(nodes, type);
    }

    static List<Object> valuesOfTree(Object root, Class<?> type)
            throws ReflectiveOperationException {
        Field[] sides = {field(type, "left"), field(type, "right")};
        List<Object> places = new ArrayList<>();
        places.add(root);
        for (int index = 0; index < places.size() && places.size() < MOST_NODES; index++) {
            Object node = places.get(index);
            if (node != null) {
                places.add(sides[0].get(node));
                places.add(sides[1].get(node));
            }
        }
        while (!places.isEmpty() && places.get(places.size() - 1) == null) {
            places.remove(places.size() - 1);
        }
        return values(places, type);
    }

    private static List<Object> nodes(List<Object> values, Class<?> type)
            throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        List<Object> nodes = new ArrayList<>();
        for (Object value : values) {
            nodes.add(value == null ? null : constructor.newInstance(value));
        }
        return nodes;
    }

    private static List<Object> values(List<Object> nodes, Class<?> type)
            throws ReflectiveOperationException {
        Field value = field(type, "val");
        List<Object> values = new ArrayList<>();
        for (Object node : nodes) {
            values.add(node == null ? null : value.get(node));
        }
        return values;
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
