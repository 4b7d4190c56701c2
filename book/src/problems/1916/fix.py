import heapq
import sys

input = sys.stdin.readline

city_count = int(input())
bus_count = int(input())
buses_from = [[] for _ in range(city_count + 1)]
for _ in range(bus_count):
    origin, destination, fare = map(int, input().split())
    buses_from[origin].append((destination, fare))
start, goal = map(int, input().split())

cheapest = [float("inf")] * (city_count + 1)
cheapest[start] = 0
todo = [(0, start)]
while todo:
    cost, city = heapq.heappop(todo)
    if cost > cheapest[city]:
        continue
    for destination, fare in buses_from[city]:
        new_cost = cost + fare
        if new_cost < cheapest[destination]:
            cheapest[destination] = new_cost
            heapq.heappush(todo, (new_cost, destination))
print(cheapest[goal])
