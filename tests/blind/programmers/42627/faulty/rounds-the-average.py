# Mistake: The average is rounded to the nearest integer instead of being cut down.
import heapq


def solution(jobs):
    jobs.sort()
    heap, now, total, i = [], 0, 0, 0
    while i < len(jobs) or heap:
        if not heap:
            now = max(now, jobs[i][0])
        while i < len(jobs) and jobs[i][0] <= now:
            heapq.heappush(heap, (jobs[i][1], jobs[i][0]))
            i += 1
        length, start = heapq.heappop(heap)
        now += length
        total += now - start
    return round(total / len(jobs))
