def solution(s):
    opener = {")": "(", "]": "[", "}": "{"}

    def valid(text):
        stack = []
        for c in text:
            if c not in opener:
                stack.append(c)
            elif not stack or stack.pop() != opener[c]:
                return False
        return not stack

    return sum(valid(s[i:] + s[:i]) for i in range(len(s)))
