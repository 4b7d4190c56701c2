# Mistake: The group size is counted from the parent array without finding each tower's root first.
def solution(n, wires):
    def find(x):
        if parent[x] != x:
            parent[x] = find(parent[x])
        return parent[x]

    answer = n
    for cut in range(n - 1):
        parent = list(range(n + 1))
        for i, (a, b) in enumerate(wires):
            if i != cut:
                a, b = find(a), find(b)
                parent[max(a, b)] = min(a, b)
        answer = min(answer, abs(n - 2 * parent.count(1)))
    return answer
