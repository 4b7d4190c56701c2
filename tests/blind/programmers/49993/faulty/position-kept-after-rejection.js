// Mistake: The position in the order is reset only after a valid tree, so progress in a rejected tree carries over to the next.
function solution(skill, skill_trees) {
    let answer = 0;
    let next = 0;
    for (const tree of skill_trees) {
        let ok = true;
        for (const c of tree) {
            if (!skill.includes(c)) continue;
            if (c !== skill[next]) {
                ok = false;
                break;
            }
            next++;
        }
        if (ok) {
            answer++;
            next = 0;
        }
    }
    return answer;
}
