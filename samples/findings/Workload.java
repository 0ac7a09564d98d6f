import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.Deflater;

/**
 * Gives a collector one chosen problem: {@code java FLAGS Workload HABIT MEGABYTES [SIZE [REST]]}.
 *
 * <p>It allocates about so many megabytes of short-lived blocks and indulges its habit after each, so the collections
 * depend little on the machine's speed. It then rests REST ms, if it is to leave a concurrent collector time. It compiles
 * for Java 8.
 */
public final class Workload {
    private static final int BLOCKS_PER_MEGABYTE = 1024;

    private static volatile Object escaped;

    private final SplittableRandom random = new SplittableRandom(42);
    private final List<Object> hoard = new ArrayList<>();
    private final int megabytes;
    private final int size;
    private final int restMillis;
    private final Object[] slots;
    private int turn;

    private Workload(int megabytes, int size, int restMillis) {
        this.megabytes = megabytes;
        this.size = size;
        this.restMillis = restMillis;
        this.slots = new Object[size];
    }

    public static void main(String[] args) throws Exception {
        Workload workload = new Workload(number(args, 1, 0), number(args, 2, 1), number(args, 3, 0));
        Runnable run = () -> workload.run(args[0]);
        Thread thread = new Thread(null, run, "workload", 1L << 29);
        thread.start();
        thread.join();
    }

    private static int number(String[] args, int index, int otherwise) {
        return index < args.length ? Integer.parseInt(args[index]) : otherwise;
    }

    private void run(String habit) {
        switch (habit) {
            case "calm": // Rests SIZE ms after each megabyte.
                repeat(() -> rest(size));
                break;
            case "queue": // Keeps the last SIZE blocks.
                repeat(() -> times(512, () -> slots[turn++ % size] = block()));
                break;
            case "cache": // Keeps SIZE blocks, and replaces them at random.
                repeat(() -> times(512, () -> slots[random.nextInt(size)] = block()));
                break;
            case "leak": // Keeps SIZE more blocks for each megabyte.
                repeat(() -> times(size, () -> hoard.add(block())));
                break;
            case "arrays": // Keeps the last SIZE arrays of 700 KB.
                repeat(() -> slots[turn++ % size] = new byte[700 << 10]);
                break;
            case "request": // Calls System.gc() every SIZE megabytes.
                repeat(() -> every(size, System::gc));
                break;
            case "chain": // Builds a linked list of SIZE nodes every 32 megabytes.
                repeat(() -> every(32, this::chain));
                break;
            case "recurse": // Works under SIZE stack frames.
                recurse(size);
                break;
            case "rewire": // Keeps changing an old array of SIZE references.
                System.gc();
                repeat(() -> times(4096, () -> slots[random.nextInt(size)] = new int[0]));
                break;
            case "finalize": // Drops SIZE objects with a finalizer for each megabyte.
                repeat(() -> times(size, Finalizable::new));
                break;
            case "intern": // Interns SIZE new strings for each megabyte.
                repeat(() ->
                        times(size, () -> escaped = Integer.toString(turn++).intern()));
                break;
            case "classes": // Defines and keeps SIZE classes for each megabyte.
                repeat(() -> times(size, () -> hoard.add(instanceIn(new ClassLoader() {}))));
                break;
            case "loop": // Has another thread run counted loops of SIZE thousand turns.
                beside(() -> escaped = count(turn++ < 20_000 ? 300 : size * 1000));
                repeat(() -> rest(2));
                break;
            case "deflate": // Has another thread compress arrays of SIZE KB in native code.
                beside(() -> deflate(size));
                repeat(() -> rest(1));
                break;
            case "timer": // Has another thread call System.gc() every SIZE ms.
                ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
                timer.scheduleAtFixedRate(System::gc, size, size, TimeUnit.MILLISECONDS);
                repeat(() -> {});
                timer.shutdown();
                break;
            case "litter": // Drops SIZE tiny objects for each megabyte, beside 30 MB that it keeps.
                times(30 * BLOCKS_PER_MEGABYTE, () -> hoard.add(block()));
                System.gc();
                repeat(() -> times(size, () -> escaped = new Object[] {hoard}));
                break;
            case "sieve": // Keeps one in eight of SIZE old blocks, and then the last 20 arrays of 300 KB.
                sieve();
                break;
            case "islands": // Keeps one in eight of SIZE arrays of 700 KB, and drops one of 12 MB every 20 megabytes.
                islands();
                break;
            case "handover": // Locks objects of SIZE new classes for each megabyte, each in two threads.
                repeat(() -> times(size, this::handOver));
                break;
            case "count": // Has another thread run SIZE counted loops of 200 million turns, and waits for it.
                CompletableFuture<Void> loops = CompletableFuture.runAsync(() -> {
                    times(20_000, () -> escaped = count(300));
                    times(size, () -> escaped = count(200_000_000));
                });
                repeat(() -> {});
                loops.join();
                break;
            case "compress": // Compresses 16 KB in native code for each megabyte, in each of SIZE threads.
                Stream.generate(() -> new Thread(() -> repeat(() -> deflate(16))))
                        .limit(size)
                        .forEach(Thread::start);
                break;
            default:
                throw new IllegalArgumentException("no such habit: " + habit);
        }
    }

    private void repeat(Runnable habit) {
        for (int done = 0; done < megabytes; done++) {
            times(BLOCKS_PER_MEGABYTE, () -> escaped = block());
            habit.run();
            if (restMillis > 0) {
                rest(restMillis);
            }
        }
    }

    private static void times(int count, Runnable action) {
        for (int done = 0; done < count; done++) {
            action.run();
        }
    }

    private void every(int turns, Runnable action) {
        if (++turn % turns == 0) {
            action.run();
        }
    }

    private static void beside(Runnable action) {
        Thread thread = new Thread(() -> times(Integer.MAX_VALUE, action), "beside");
        thread.setDaemon(true);
        thread.start();
    }

    private static byte[] block() {
        return new byte[1000];
    }

    private static void rest(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static final class Finalizable {
        private final Object payload = block();

        @Override
        @SuppressWarnings({"deprecation", "removal"})
        protected void finalize() {
            escaped = payload;
        }
    }

    private void chain() {
        slots[0] = null;
        times(size, () -> slots[0] = new Object[] {slots[0]});
    }

    private void recurse(int frames) {
        if (frames == 0) {
            repeat(() -> {});
        } else {
            recurse(frames - 1);
        }
    }

    private static Object instanceIn(ClassLoader loader) {
        return Proxy.newProxyInstance(loader, new Class<?>[] {Cloneable.class}, (proxy, method, args) -> null);
    }

    private void sieve() {
        times(size, () -> slots[turn++] = block());
        Arrays.setAll(slots, i -> i % 8 == 0 ? slots[i] : null);
        rest(3000); // CMS looks at the old generation every two seconds, and then sweeps it.
        Object[] arrays = new Object[20];
        repeat(() -> arrays[turn++ % arrays.length] = new byte[300 << 10]);
    }

    private void islands() {
        times(size, () -> slots[turn++] = new byte[700 << 10]);
        Arrays.setAll(slots, i -> i % 8 == 0 ? slots[i] : null);
        repeat(() -> every(20, () -> escaped = new byte[12 << 20]));
    }

    /** The JVM stops biasing a class after a few dozen revocations, so each round has a new one. */
    private void handOver() {
        ClassLoader loader = new ClassLoader() {};
        Object[] locks = Stream.generate(() -> instanceIn(loader)).limit(15).toArray();
        Runnable lockAll = () -> Stream.of(locks).forEach(lock -> {
            synchronized (lock) {
                escaped = lock;
            }
        });
        lockAll.run();
        CompletableFuture.runAsync(lockAll).join();
    }

    private static int count(int turns) {
        int hash = turns;
        for (int i = 0; i < turns; i++) {
            hash = Integer.rotateLeft(hash, 5) * 0x9E3779B1 ^ i;
        }
        return hash;
    }

    private void deflate(int kilobytes) {
        byte[] input = new byte[kilobytes << 10];
        for (int i = 0; i < input.length; i += 2) {
            input[i] = (byte) random.nextInt();
        }
        Deflater deflater = new Deflater();
        deflater.setInput(input);
        deflater.finish();
        deflater.deflate(new byte[input.length]);
        deflater.end();
    }
}
