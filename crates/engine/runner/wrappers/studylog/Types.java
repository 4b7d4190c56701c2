package studylog;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;

/** Holds the types that a method declares against those of a signature, such as {@code int[]}. */
final class Types {
    private Types() {}

    /** Unless {@code isExact}, a wider number will do, as it does in a call. */
    static boolean allFit(Type[] declared, String[] names, boolean isExact) {
        if (declared.length != names.length) {
            return false;
        }
        for (int position = 0; position < names.length; position++) {
            if (!fits(declared[position], names[position], isExact)) {
                return false;
            }
        }
        return true;
    }

    static boolean returns(Method method, String name) {
        return fits(method.getGenericReturnType(), name, true);
    }

    private static boolean fits(Type declared, String name, boolean isExact) {
        Type item = itemOf(declared);
        if (name.endsWith("[]")) {
            return item != null && fits(item, name.substring(0, name.length() - 2), isExact);
        }
        String own = nameOf(declared);
        boolean isWider =
                (name.equals("int") && own.equals("long"))
                        || ((name.equals("int") || name.equals("long")) && own.equals("double"));
        return own.equals(name) || (isWider && !isExact);
    }

    /** The type of an array's or a list's items, or null for any other type. */
    static Type itemOf(Type type) {
        if (type instanceof ParameterizedType) {
            ParameterizedType generic = (ParameterizedType) type;
            boolean isList = List.class.isAssignableFrom((Class<?>) generic.getRawType());
            return isList ? generic.getActualTypeArguments()[0] : null;
        }
        return type instanceof Class ? ((Class<?>) type).getComponentType() : null;
    }

    /** What a signature calls the type. */
    static String nameOf(Type type) {
        if (type == int.class || type == Integer.class) {
            return "int";
        } else if (type == long.class || type == Long.class) {
            return "long";
        } else if (type == double.class || type == Double.class) {
            return "double";
        } else if (type == boolean.class || type == Boolean.class) {
            return "bool";
        } else if (type == char.class || type == Character.class) {
            return "char";
        } else if (type == String.class) {
            return "string";
        }
        return type instanceof Class ? ((Class<?>) type).getSimpleName() : "";
    }
}
