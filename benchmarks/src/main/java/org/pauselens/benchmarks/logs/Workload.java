package org.pauselens.benchmarks.logs;

import java.io.File;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Random;

/**
 * The program whose collections are logged. It works in spells of random length. Each spell draws its own object sizes,
 * survival rate, live set and share of references, so that kinds, causes, ages and phase times keep changing. It is
 * compiled by the JDK that runs it, and so keeps to Java 8.
 */
public final class Workload {
    private final Random random = new Random(1);
    private final Object[] recent = new Object[1_000];
    private final Object[] cached = new Object[12_000];
    private final Object[] large = new Object[3];

    private Workload() {}

    /** Takes the JVM's own log, and the size in bytes at which to stop. */
    public static void main(String[] args) {
        File log = new File(args[0]);
        long bytes = Long.parseLong(args[1]);
        Workload workload = new Workload();
        while (log.length() < bytes) {
            workload.spell();
        }
    }

    private void spell() {
        int maxBytes = 256 << random.nextInt(7);
        int recentSlots = 1 + random.nextInt(Math.min(recent.length, 600_000 / maxBytes));
        int cachedSlots = 1 + random.nextInt(cached.length);
        double cachedShare = Math.pow(random.nextDouble(), 4) / 5;
        double referenceShare = Math.pow(random.nextDouble(), 4) / 10;
        Arrays.fill(recent, recentSlots, recent.length, null);
        for (long left = (1L + random.nextInt(40)) << 20; left > 0; left -= maxBytes / 2) {
            byte[] data = new byte[random.nextInt(maxBytes)];
            double draw = random.nextDouble();
            recent[random.nextInt(recentSlots)] = draw < referenceShare ? reference(data) : data;
            if (draw > 1 - cachedShare) {
                cached[random.nextInt(cachedSlots)] = chain(1 + random.nextInt(6));
            }
        }
        disturb();
    }

    private Object reference(byte[] data) {
        int kind = random.nextInt(4);
        if (kind == 0) {
            return new SoftReference<>(data);
        }
        return kind == 1 ? ("key" + random.nextInt()).intern() : new WeakReference<>(data);
    }

    private Object[] chain(int links) {
        return new Object[] {new byte[random.nextInt(300)], links > 1 ? chain(links - 1) : null};
    }

    /** Now and then: a humongous array, an emptied cache, a safepoint that is no collection, or a requested one. */
    private void disturb() {
        int draw = random.nextInt(100);
        if (draw < 25) {
            large[random.nextInt(large.length)] = new byte[600_000 + random.nextInt(2_000_000)];
        } else if (draw < 29) {
            Arrays.fill(cached, random.nextInt(cached.length), cached.length, null);
        } else if (draw < 39) {
            recent[0] = Thread.getAllStackTraces();
        } else if (draw < 40) {
            System.gc();
        }
    }
}
