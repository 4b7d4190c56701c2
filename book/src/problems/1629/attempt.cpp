#include <iostream>
using namespace std;

long long power(long long base, long long exponent, long long modulus) {
    if (exponent == 0) return 1;
    long long half = power(base, exponent / 2, modulus);
    long long product = half * half;
    if (exponent % 2 == 1) product *= base;
    return product % modulus;
}

int main() {
    long long base, exponent, modulus;
    cin >> base >> exponent >> modulus;
    cout << power(base, exponent, modulus) << '\n';
}
