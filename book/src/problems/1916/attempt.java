import java.io.*;
import java.util.*;

public class Main {
    static class Trip {
        int city;
        int cost;

        Trip(int city, int cost) {
            this.city = city;
            this.cost = cost;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int cityCount = Integer.parseInt(reader.readLine());
        int busCount = Integer.parseInt(reader.readLine());
        List<List<Trip>> busesFrom = new ArrayList<>();
        for (int city = 0; city <= cityCount; city++) {
            busesFrom.add(new LinkedList<>());
        }
        for (int bus = 0; bus < busCount; bus++) {
            StringTokenizer words = new StringTokenizer(reader.readLine());
            int from = Integer.parseInt(words.nextToken());
            int to = Integer.parseInt(words.nextToken());
            int fare = Integer.parseInt(words.nextToken());
            busesFrom.get(from).add(new Trip(to, fare));
        }
        StringTokenizer words = new StringTokenizer(reader.readLine());
        int start = Integer.parseInt(words.nextToken());
        int goal = Integer.parseInt(words.nextToken());

        int[] cheapest = new int[cityCount + 1];
        Arrays.fill(cheapest, Integer.MAX_VALUE);
        cheapest[start] = 0;
        Queue<Trip> todo = new PriorityQueue<>((one, other) -> one.cost - other.cost);
        todo.add(new Trip(start, 0));
        while (!todo.isEmpty()) {
            Trip trip = todo.poll();
            for (Trip bus : busesFrom.get(trip.city)) {
                int newCost = trip.cost + bus.cost;
                if (newCost < cheapest[bus.city]) {
                    cheapest[bus.city] = newCost;
                    todo.add(new Trip(bus.city, newCost));
                }
            }
        }
        System.out.println(cheapest[goal]);
    }
}
