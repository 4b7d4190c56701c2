# Mistake: Each kind of bracket has its own counter, so crossed pairs are accepted.
def solution(s):
    def valid(text):
        depth = [0, 0, 0]
        for c in text:
            if c in "([{":
                depth["([{".index(c)] += 1
            else:
                depth[")]}".index(c)] -= 1
            if min(depth) < 0:
                return False
        return depth == [0, 0, 0]

    return sum(valid(s[i:] + s[:i]) for i in range(len(s)))
