import sys

input = sys.stdin.readline
UNION = 0

last_element, operation_count = map(int, input().split())
parent = list(range(last_element + 1))


def find_root(element):
    while parent[element] != element:
        parent[element] = parent[parent[element]]
        element = parent[element]
    return element


for _ in range(operation_count):
    operation, one, other = map(int, input().split())
    one_root = find_root(one)
    other_root = find_root(other)
    if operation == UNION:
        if one_root != other_root:
            parent[one] = other
    else:
        print("YES" if one_root == other_root else "NO")
