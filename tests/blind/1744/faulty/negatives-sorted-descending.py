# Mistake: the non-positive numbers are sorted in descending order too, so the most negative one is left over.
a = [int(input()) for _ in range(int(input()))]
plus = sorted((x for x in a if x > 1), reverse=True)
minus = sorted((x for x in a if x <= 0), reverse=True)
total = a.count(1)
for group in (plus, minus):
    for i in range(0, len(group) - 1, 2):
        total += group[i] * group[i + 1]
    if len(group) % 2:
        total += group[-1]
print(total)
