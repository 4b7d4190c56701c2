// Mistake: The loop stops one rotation early.
function solution(s) {
    const closer = { "(": ")", "[": "]", "{": "}" };
    let answer = 0;
    for (let i = 0; i < s.length - 1; i++) {
        const stack = [];
        for (const c of s.slice(i) + s.slice(0, i)) {
            if (closer[stack[stack.length - 1]] === c) stack.pop();
            else stack.push(c);
        }
        if (stack.length === 0) answer++;
    }
    return answer;
}
