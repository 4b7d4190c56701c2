# Mistake: All repeats are looked for before any broken link, so a later repeat hides an earlier broken link.
def solution(n, words):
    for i in range(len(words)):
        if words[i] in words[:i]:
            return [i % n + 1, i // n + 1]
    for i in range(1, len(words)):
        if words[i][0] != words[i - 1][-1]:
            return [i % n + 1, i // n + 1]
    return [0, 0]
