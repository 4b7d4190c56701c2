#include <stdlib.h>
#include <string.h>

int solution(const char* want[], size_t want_len, int number[], size_t number_len, const char* discount[], size_t discount_len) {
    int have[10] = {0};
    int answer = 0;
    for (size_t day = 0; day < discount_len; day++) {
        int ok = 1;
        for (size_t i = 0; i < want_len; i++) {
            if (strcmp(want[i], discount[day]) == 0) have[i]++;
            if (day >= 10 && strcmp(want[i], discount[day - 10]) == 0) have[i]--;
            if (have[i] != number[i]) ok = 0;
        }
        answer += ok;
    }
    return answer;
}
