// Mistake: Items are matched to a kind with includes on the whole row, so a name equal to a kind is counted under it too.
function solution(clothes) {
    const kinds = [...new Set(clothes.map((item) => item[1]))];
    return kinds.reduce((ways, kind) => ways * (clothes.filter((item) => item.includes(kind)).length + 1), 1) - 1;
}
