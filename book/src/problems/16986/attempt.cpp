#include <algorithm>
#include <iostream>
#include <numeric>
using namespace std;

const int MAX_GESTURES = 9;
const int SCRIPT_LENGTH = 20;

int gestures, wins_needed;
bool beats[MAX_GESTURES][MAX_GESTURES];
// The players are 0, 1 and 2. Player 0's script is the order that is being tried.
int scripts[3][SCRIPT_LENGTH];

bool player_one_wins() {
    int places[3] = {};  // This is how far each script has got.
    int wins[3] = {};
    int earlier = 0;
    int later = 1;
    while (max({wins[0], wins[1], wins[2]}) < wins_needed) {
        if (earlier == 0 && places[0] == gestures) {
            return false;  // Player 0 has no new gesture left.
        }
        int one = scripts[earlier][places[earlier]];
        int other = scripts[later][places[later]];
        // A draw goes to the later player.
        int winner = beats[one][other] ? earlier : later;
        wins[winner]++;
        if (earlier == 0) places[0]++;
        places[1]++;
        places[2]++;

        int waiting = 3 - earlier - later;
        earlier = min(winner, waiting);
        later = max(winner, waiting);
    }
    return wins[0] == wins_needed;
}

bool can_win() {
    int* order = scripts[0];
    iota(order, order + gestures, 0);
    do {
        if (player_one_wins()) return true;
    } while (next_permutation(order, order + gestures));
    return false;
}

int main() {
    cin >> gestures >> wins_needed;
    for (int one = 0; one < gestures; one++) {
        for (int other = 0; other < gestures; other++) {
            int result;
            cin >> result;
            beats[one][other] = result == 2;
        }
    }
    for (int player = 1; player <= 2; player++) {
        for (int& gesture : scripts[player]) {
            cin >> gesture;
            gesture--;
        }
    }
    cout << (can_win() ? 1 : 0) << '\n';
}
