# Mistake: Two words count as neighbours when their sets of letters differ by one, which ignores positions and repeats.
from collections import deque


def solution(begin, target, words):
    queue = deque([(begin, 0)])
    seen = {begin}
    while queue:
        cur, steps = queue.popleft()
        if cur == target:
            return steps
        for w in words:
            if w not in seen and len(set(cur) - set(w)) == 1:
                seen.add(w)
                queue.append((w, steps + 1))
    return 0
