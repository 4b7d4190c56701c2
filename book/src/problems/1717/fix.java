import java.io.*;
import java.util.*;

public class Main {
    static final int UNION = 0;

    static int[] parent;

    static int findRoot(int element) {
        while (parent[element] != element) {
            parent[element] = parent[parent[element]];
            element = parent[element];
        }
        return element;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(reader.readLine());
        int lastElement = Integer.parseInt(words.nextToken());
        int operationCount = Integer.parseInt(words.nextToken());
        parent = new int[lastElement + 1];
        for (int element = 0; element <= lastElement; element++) {
            parent[element] = element;
        }

        StringBuilder answers = new StringBuilder();
        for (int i = 0; i < operationCount; i++) {
            words = new StringTokenizer(reader.readLine());
            int operation = Integer.parseInt(words.nextToken());
            int one = Integer.parseInt(words.nextToken());
            int other = Integer.parseInt(words.nextToken());
            int oneRoot = findRoot(one);
            int otherRoot = findRoot(other);
            if (operation == UNION) {
                if (oneRoot != otherRoot) {
                    parent[oneRoot] = otherRoot;
                }
            } else {
                answers.append(oneRoot == otherRoot ? "YES\n" : "NO\n");
            }
        }
        System.out.print(answers);
    }
}
