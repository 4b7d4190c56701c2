bool isPrime(long long x) {
    if (x < 2) return false;
    for (long long d = 2; d * d <= x; d++) if (x % d == 0) return false;
    return true;
}

int solution(int n, int k) {
    int answer = 0;
    long long part = 0, place = 1;
    for (; n > 0; n /= k) {
        if (n % k == 0) {
            answer += isPrime(part);
            part = 0;
            place = 1;
        } else {
            part += n % k * place;
            place *= 10;
        }
    }
    return answer + isPrime(part);
}
