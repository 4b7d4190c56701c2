input()
best = running = 0
for number in map(int, input().split()):
    running = max(running + number, 0)
    best = max(best, running)
print(best)
