# Mistake: A best gap of zero is returned as a win.
def solution(n, info):
    best = None
    for mask in range(1, 1024):
        shots = [info[i] + 1 if mask >> i & 1 else 0 for i in range(10)]
        if sum(shots) > n:
            continue
        gap = sum(10 - i if shots[i] else i - 10 for i in range(10) if shots[i] or info[i])
        shots.append(n - sum(shots))
        if gap >= 0 and (best is None or (gap, shots[::-1]) > best):
            best = (gap, shots[::-1])
    return best[1][::-1] if best else [-1]
