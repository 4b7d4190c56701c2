// Mistake: The sums of the last row are sorted as text before the last one is taken as the largest.
function solution(triangle) {
    for (let i = 1; i < triangle.length; i++) {
        for (let j = 0; j <= i; j++) {
            triangle[i][j] += Math.max(triangle[i - 1][j - 1] || 0, triangle[i - 1][j] || 0);
        }
    }
    return triangle[triangle.length - 1].sort().pop();
}
