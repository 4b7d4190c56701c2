# Mistake: The check starts at two uses, so a number equal to N is not answered with 1.
def solution(N, number):
    made = [set(), {N}]
    for count in range(2, 9):
        cur = {int(str(N) * count)}
        for left in range(1, count):
            for a in made[left]:
                for b in made[count - left]:
                    cur.update((a + b, a - b, a * b))
                    if b:
                        cur.add(a // b)
        if number in cur:
            return count
        made.append(cur)
    return -1
