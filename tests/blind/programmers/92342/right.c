#include <stdlib.h>
#include <string.h>

int* solution(int n, int info[], size_t info_len) {
    int* answer = (int*)calloc(11, sizeof(int));
    int best = 0;
    answer[0] = -1;
    for (int mask = 0; mask < 1024; mask++) {
        int shots[11] = {0}, left = n, gap = 0;
        for (int i = 0; i < 10; i++) {
            if (mask >> i & 1) {
                shots[i] = info[i] + 1;
                left -= shots[i];
                gap += 10 - i;
            } else if (info[i] > 0) {
                gap -= 10 - i;
            }
        }
        if (left < 0 || gap <= 0 || gap < best) continue;
        shots[10] = left;
        int i = 10;
        while (i > 0 && shots[i] == answer[i]) i--;
        if (gap > best || shots[i] > answer[i]) {
            best = gap;
            memcpy(answer, shots, sizeof(shots));
        }
    }
    return answer;
}
