from itertools import permutations


def player_one_wins(order):
    """Play one match. The players are 0, 1 and 2, and player 0 shows the order."""
    scripts = [order, second_script, third_script]
    places = [0, 0, 0]  # This is how far each script has got.
    wins = [0, 0, 0]
    earlier, later = 0, 1
    while wins_needed not in wins:
        if earlier == 0 and places[0] == gestures:
            return False  # Player 0 has no new gesture left.
        one = scripts[earlier][places[earlier]]
        other = scripts[later][places[later]]
        # A draw goes to the later player.
        winner = earlier if beats[one][other] else later
        wins[winner] += 1
        if earlier == 0:
            places[0] += 1
        places[1] += 1
        places[2] += 1

        waiting = 3 - earlier - later
        if winner < waiting:
            earlier, later = winner, waiting
        else:
            earlier, later = waiting, winner
    return wins[0] == wins_needed


gestures, wins_needed = map(int, input().split())
beats = [[result == "2" for result in input().split()] for _ in range(gestures)]
second_script = [int(gesture) - 1 for gesture in input().split()]
third_script = [int(gesture) - 1 for gesture in input().split()]
can_win = any(player_one_wins(order) for order in permutations(range(gestures)))
print(1 if can_win else 0)
