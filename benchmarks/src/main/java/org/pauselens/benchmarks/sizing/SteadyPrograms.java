package org.pauselens.benchmarks.sizing;

import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Two programs of fixed work whose live set is steady once they have started: {@code SteadyPrograms shop|stream MEGABYTES
 * [probe]}. Each keeps about that much, and allocates 30 times as much. With {@code probe} it prints its live bytes.
 */
public final class SteadyPrograms {
    private static final int ITEM_BYTES = 512;
    private static final int ROUNDS = 30;

    @SuppressWarnings("ArrayRecordComponent") // It is there only to take up room.
    private record Item(long id, byte[] payload) {
        static Item of(long id) {
            return new Item(id, new byte[ITEM_BYTES - 40]);
        }
    }

    private SteadyPrograms() {}

    /** Runs one of the programs. */
    public static void main(String[] arguments) {
        int items = (int) ((Long.parseLong(arguments[1]) << 20) / ITEM_BYTES);
        Object kept = arguments[0].equals("shop") ? shop(items) : stream(items);
        try {
            if (arguments.length > 2) {
                System.gc();
                System.out.println(Runtime.getRuntime().totalMemory()
                        - Runtime.getRuntime().freeMemory());
            }
        } finally {
            Reference.reachabilityFence(kept);
        }
    }

    /** A service: a catalogue that seldom changes, and a fixed number of requests in flight. Little is promoted. */
    private static Object shop(int items) {
        Item[] catalogue = new Item[items];
        Arrays.setAll(catalogue, Item::of);
        Item[] inFlight = new Item[items / 100];
        SplittableRandom random = new SplittableRandom(1);
        for (long request = 0; request < (long) ROUNDS * items; request++) {
            inFlight[(int) (request % inFlight.length)] = Item.of(request);
            if (request % 200 == 0) {
                catalogue[random.nextInt(items)] = Item.of(request);
            }
        }
        return List.of(catalogue, inFlight);
    }

    /** A stream processor: one event in eight enters a sliding window, and leaves it in the order of arrival. */
    private static Object stream(int items) {
        Item[] window = new Item[items];
        Arrays.setAll(window, Item::of);
        Item[] recent = new Item[64];
        for (long event = 0; event < (long) ROUNDS * items; event++) {
            Item item = Item.of(event);
            recent[(int) (event % recent.length)] = item;
            if (event % 8 == 0) {
                window[(int) (event / 8 % items)] = item;
            }
        }
        return List.of(window, recent);
    }
}
