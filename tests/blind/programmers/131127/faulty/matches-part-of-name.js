// Mistake: Products are counted with includes, so a name that merely contains the wanted name is counted too.
function solution(want, number, discount) {
    let answer = 0;
    for (let i = 0; i + 10 <= discount.length; i++) {
        const days = discount.slice(i, i + 10);
        if (want.every((w, j) => days.filter((d) => d.includes(w)).length >= number[j])) answer++;
    }
    return answer;
}
