# Mistake: it stops once every jewel has entered the heap, though later bags could still take some.
import heapq
import sys
input = sys.stdin.readline

n, k = map(int, input().split())
jewels = sorted(tuple(map(int, input().split())) for _ in range(n))
bags = sorted(int(input()) for _ in range(k))
heap = []
total = 0
for bag in bags:
    while jewels and jewels[0][0] <= bag:
        heapq.heappush(heap, -heapq.heappop(jewels)[1])
    if heap:
        total -= heapq.heappop(heap)
    if not jewels:
        break
print(total)
