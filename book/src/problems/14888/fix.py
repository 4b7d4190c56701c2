OPERATORS = "+-*/"

number_count = int(input())
numbers = list(map(int, input().split()))
unused = list(map(int, input().split()))
results = []


def apply(value, operator, number):
    if operator == "+":
        return value + number
    if operator == "-":
        return value - number
    if operator == "*":
        return value * number
    if value < 0:
        return -(-value // number)
    return value // number


def place(value, position):
    if position == number_count:
        results.append(value)
        return
    for kind in range(4):
        if unused[kind] > 0:
            unused[kind] -= 1
            place(apply(value, OPERATORS[kind], numbers[position]), position + 1)
            unused[kind] += 1


place(numbers[0], 1)
print(max(results))
print(min(results))
