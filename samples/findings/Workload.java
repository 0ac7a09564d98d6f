import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.zip.Deflater;

/**
 * Gives a collector one chosen problem: {@code java FLAGS Workload HABIT MEGABYTES [SIZE]}.
 *
 * <p>It allocates about so many megabytes of short-lived blocks and indulges its habit after each, so the collections
 * depend little on the machine's speed. It compiles for Java 8.
 */
public final class Workload {
    private static final int BLOCKS_PER_MEGABYTE = 1024;

    private static volatile Object escaped;

    private final SplittableRandom random = new SplittableRandom(42);
    private final List<Object> hoard = new ArrayList<>();
    private final int megabytes;
    private final int size;
    private final Object[] slots;
    private int turn;

    private Workload(int megabytes, int size) {
        this.megabytes = megabytes;
        this.size = size;
        this.slots = new Object[size];
    }

    public static void main(String[] args) throws Exception {
        Workload workload = new Workload(Integer.parseInt(args[1]), args.length > 2 ? Integer.parseInt(args[2]) : 1);
        Runnable run = () -> workload.run(args[0]);
        Thread thread = new Thread(null, run, "workload", 1L << 29);
        thread.start();
        thread.join();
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
                repeat(() -> times(size, () -> escaped = Integer.toString(turn++).intern()));
                break;
            case "classes": // Defines and keeps SIZE classes for each megabyte.
                repeat(() -> times(size, this::defineClass));
                break;
            case "loop": // Has another thread run counted loops of SIZE thousand turns.
                beside(() -> escaped = count(turn++ < 20_000 ? 300 : size * 1000));
                repeat(() -> rest(2));
                break;
            case "deflate": // Has another thread compress arrays of SIZE KB in native code.
                beside(this::deflate);
                repeat(() -> rest(1));
                break;
            default:
                throw new IllegalArgumentException("no such habit: " + habit);
        }
    }

    private void repeat(Runnable habit) {
        for (int done = 0; done < megabytes; done++) {
            times(BLOCKS_PER_MEGABYTE, () -> escaped = block());
            habit.run();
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

    private void defineClass() {
        ClassLoader loader = new ClassLoader() {};
        hoard.add(Proxy.newProxyInstance(loader, new Class<?>[] {Cloneable.class}, (proxy, method, args) -> null));
    }

    private static int count(int turns) {
        int hash = turns;
        for (int i = 0; i < turns; i++) {
            hash = Integer.rotateLeft(hash, 5) * 0x9E3779B1 ^ i;
        }
        return hash;
    }

    private void deflate() {
        byte[] input = new byte[size << 10];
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
