#include <stdlib.h>

static int isPrime(int x) {
    for (int d = 2; d * d <= x; d++) if (x % d == 0) return 0;
    return x > 1;
}

static int search(int left[], int value) {
    int found = isPrime(value);
    for (int d = value == 0 ? 1 : 0; d < 10; d++) {
        if (left[d] == 0) continue;
        left[d]--;
        found += search(left, value * 10 + d);
        left[d]++;
    }
    return found;
}

int solution(const char* numbers) {
    int left[10] = {0};
    for (int i = 0; numbers[i]; i++) left[numbers[i] - '0']++;
    return search(left, 0);
}
