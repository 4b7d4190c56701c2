import java.util.Scanner;

public class Main {
    static long power(long base, long exponent, long modulus) {
        if (exponent == 0) {
            return 1;
        }
        long half = power(base, exponent / 2, modulus);
        long product = half * half;
        if (exponent % 2 == 1) {
            product *= base;
        }
        return product % modulus;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        long base = input.nextLong();
        long exponent = input.nextLong();
        long modulus = input.nextLong();
        System.out.println(power(base, exponent, modulus));
    }
}
