# Mistake: The list of allowed prefixes lacks the empty one, so a tree with none of the ordered skills is rejected.
def solution(skill, skill_trees):
    prefixes = [skill[:i + 1] for i in range(len(skill))]
    return sum("".join(c for c in tree if c in skill) in prefixes for tree in skill_trees)
