import java.io.ByteArrayOutputStream;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.Timer;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.Deflater;

/**
 * A program with one habit: {@code java Depot HABIT STEPS [MICROSECONDS]}. Each step makes garbage, and then calls the
 * method that is named after the habit. Steps begin at least so many microseconds apart, by default 500. It compiles for
 * Java 8.
 */
public final class Depot {
    private static final SplittableRandom RANDOM = new SplittableRandom(7);
    private static final Map<String, long[]> ORDERS = new HashMap<>();
    private static final List<Object> KEPT = new ArrayList<>();
    private static final Object[] SLOTS = new Object[30_000];
    private static final Map<Integer, Object> RECENT = new LinkedHashMap<Integer, Object>() {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Integer, Object> eldest) {
            return size() > 20_000;
        }
    };

    private static volatile Object escaped;
    private static int step;
    private static int steps;

    private Depot() {}

    public static void main(String[] args) throws Exception {
        steps = Integer.parseInt(args[1]);
        long nanosPerStep = 1000 * Long.parseLong(args.length > 2 ? args[2] : "500");
        for (int i = 0; i < 10_000; i++) {
            KEPT.add(new byte[1000]);
        }
        long start = System.nanoTime();
        for (step = 0; step < steps; step++) {
            parse();
            render();
            indulge(args[0]);
            if (step % 20 == 0) {
                LockSupport.parkNanos(start + step * nanosPerStep - System.nanoTime());
            }
        }
    }

    private static void indulge(String habit) {
        switch (habit) {
            case "calm":
                break;
            case "recent":
                recent();
                break;
            case "shuffle":
                shuffle();
                break;
            case "fill":
                fill();
                break;
            case "batch":
                batch();
                break;
            case "scratch":
                scratch();
                break;
            case "waste":
                waste();
                break;
            case "remember":
                remember();
                break;
            case "trickle":
                trickle();
                break;
            case "export":
                export();
                break;
            case "upload":
                upload();
                break;
            case "tidy":
                tidy();
                break;
            case "stage":
                stage();
                break;
            case "schedule":
                schedule();
                break;
            case "generate":
                generate();
                break;
            case "compress":
                compress();
                break;
            default:
                throw new IllegalArgumentException(habit);
        }
    }

    /** About 30 KB. */
    private static void parse() {
        for (int i = 0; i < 30; i++) {
            escaped = new byte[500 + RANDOM.nextInt(1000)];
        }
    }

    /** About 20 KB. */
    private static void render() {
        for (int i = 0; i < 10; i++) {
            escaped = new StringBuilder(1000 + RANDOM.nextInt(2000));
        }
    }

    /** Healthy: a cache of 20 MB that drops its oldest entry. */
    private static void recent() {
        for (int i = 0; i < 8; i++) {
            RECENT.put(RANDOM.nextInt(), new int[250]);
        }
    }

    /** Healthy: a cache of 30 MB, full from the start, whose entries are replaced at random. */
    private static void shuffle() {
        for (int i = 0; i < (step == 0 ? SLOTS.length : 6); i++) {
            SLOTS[step == 0 ? i : RANDOM.nextInt(SLOTS.length)] = new int[250];
        }
    }

    /** Healthy: a cache that fills for two fifths of the run, and then stays as it is. */
    private static void fill() {
        for (int i = 0; i < 100_000 / steps && step < steps * 2 / 5; i++) {
            KEPT.add(new int[250]);
        }
    }

    /** Healthy: builds 40 MB and lets go of it, four times. */
    private static void batch() {
        if (step % (steps / 4) == 0) {
            KEPT.subList(10_000, KEPT.size()).clear();
        }
        for (int i = 0; i < 160_000 / steps; i++) {
            KEPT.add(new int[250]);
        }
    }

    /** Direct buffers that die at once. That is healthy, unless their cap is reached before a collection comes. */
    private static void scratch() {
        escaped = ByteBuffer.allocateDirect(16_384);
    }

    /** About 50 KB, and so half of all. */
    private static void waste() {
        for (int i = 0; i < 25; i++) {
            escaped = new long[125 + RANDOM.nextInt(250)];
        }
    }

    /** Leaks 70 MB in all. */
    private static void remember() {
        for (int i = 0; i < 70_000 / steps; i++) {
            ORDERS.put("order " + RANDOM.nextLong(), new long[100 + RANDOM.nextInt(30)]);
        }
    }

    /** Leaks 40 MB in all, beside a healthy cache. */
    private static void trickle() {
        recent();
        for (int i = 0; i < 40_000 / steps; i++) {
            KEPT.add(new char[450 + RANDOM.nextInt(100)]);
        }
    }

    /** An array of 1.5 MB. */
    private static void export() {
        if (step % 20 == 0) {
            escaped = new byte[1_500_000];
        }
    }

    /** A buffer that doubles up to 2 MB, so that one line makes small and large arrays. */
    private static void upload() {
        if (step % 40 == 0) {
            ByteArrayOutputStream body = new ByteArrayOutputStream();
            byte[] block = new byte[1024];
            for (int i = 0; i < 1500; i++) {
                body.write(block, 0, block.length);
            }
            escaped = body;
        }
    }

    private static void tidy() {
        if (step % (steps / 5) == 1) {
            System.gc();
        }
    }

    /** Leaks 100 MB of direct buffers in all. */
    private static void stage() {
        KEPT.add(ByteBuffer.allocateDirect(100_000_000 / steps));
    }

    /** Leaks 400 threads in all. */
    private static void schedule() {
        if (step % (steps / 400) == 0) {
            KEPT.add(new Timer(true));
        }
    }

    /** Leaks 2,000 classes in all. */
    private static void generate() {
        if (step % (steps / 2000) == 0) {
            KEPT.add(Proxy.newProxyInstance(
                    new URLClassLoader(new URL[0]), new Class<?>[] {Runnable.class}, (proxy, method, values) -> null));
        }
    }

    /** Leaks about 400 MB of native memory in all. */
    private static void compress() {
        if (step % (steps / 4000) == 0) {
            Deflater deflater = new Deflater();
            deflater.setInput(new byte[100]);
            deflater.deflate(new byte[100]);
            KEPT.add(deflater);
        }
    }
}
