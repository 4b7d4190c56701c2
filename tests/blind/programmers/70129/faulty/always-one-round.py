# Mistake: The stop test comes after the first round, so the input "1" is counted as one round.
def solution(s):
    rounds = zeros = 0
    while True:
        zeros += s.count("0")
        s = bin(s.count("1"))[2:]
        rounds += 1
        if s == "1":
            return [rounds, zeros]
