import java.util.*;

public class Main {
    static final char[] OPERATORS = {'+', '-', '*', '/'};

    static int[] numbers;
    static int[] unused = new int[4];
    static List<Integer> results = new ArrayList<>();

    static int apply(int value, char operator, int number) {
        if (operator == '+') return value + number;
        if (operator == '-') return value - number;
        if (operator == '*') return value * number;
        return value / number;
    }

    static void place(int value, int position) {
        if (position == numbers.length) {
            results.add(value);
            return;
        }
        for (int kind = 0; kind < 4; kind++) {
            if (unused[kind] > 0) {
                unused[kind]--;
                place(apply(value, OPERATORS[kind], numbers[position]), position + 1);
                unused[kind]++;
            }
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        numbers = new int[input.nextInt()];
        for (int i = 0; i < numbers.length; i++) numbers[i] = input.nextInt();
        for (int kind = 0; kind < 4; kind++) unused[kind] = input.nextInt();
        place(numbers[0], 1);
        System.out.println(Collections.max(results));
        System.out.println(Collections.min(results));
    }
}
