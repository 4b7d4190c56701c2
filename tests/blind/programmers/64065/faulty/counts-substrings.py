# Mistake: Each number is counted as a substring, so it is also found inside longer numbers.
import re


def solution(s):
    values = sorted(set(re.findall(r"\d+", s)))
    values.sort(key=lambda v: -s.count(v))
    return [int(v) for v in values]
