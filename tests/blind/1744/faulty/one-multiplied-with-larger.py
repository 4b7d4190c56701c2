# Mistake: a pair is added rather than multiplied only when both are 1, so a lone 1 is multiplied with a larger number.
a = [int(input()) for _ in range(int(input()))]
plus = sorted((x for x in a if x > 0), reverse=True)
minus = sorted(x for x in a if x <= 0)
total = 0
for group in (plus, minus):
    for i in range(0, len(group) - 1, 2):
        if group[i] == 1 and group[i + 1] == 1:
            total += 2
        else:
            total += group[i] * group[i + 1]
    if len(group) % 2:
        total += group[-1]
print(total)
