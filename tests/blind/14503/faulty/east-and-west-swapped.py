# Mistake: the directions are listed anticlockwise, but the starting direction is not converted, so east and west are swapped.
import sys
sys.setrecursionlimit(100000)

n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dr = [-1, 0, 1, 0]
dc = [0, -1, 0, 1]


def clean(r, c, d):
    room[r][c] = 2
    for _ in range(4):
        d = (d + 1) % 4
        if room[r + dr[d]][c + dc[d]] == 0:
            clean(r + dr[d], c + dc[d], d)
            return
    if room[r - dr[d]][c - dc[d]] != 1:
        clean(r - dr[d], c - dc[d], d)


clean(r, c, d)
print(sum(row.count(2) for row in room))
