package org.pauselens.benchmarks.logs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** Makes a JVM with a tiny young generation collect until its log is long enough. Some objects survive, a few grow old. */
public final class Workload {
    private static final int KEPT = 400;
    private static final int KEPT_LONG = 20_000;

    private Workload() {}

    static void record(Path log, String selectors, long bytes) throws IOException, InterruptedException {
        Process jvm = new ProcessBuilder(
                        Tool.JAVA,
                        "-XX:+UseG1GC",
                        "-Xms64m",
                        "-Xmx64m",
                        "-Xmn2m",
                        "-XX:ParallelGCThreads=4",
                        "-XX:-UseDynamicNumberOfGCThreads",
                        "-Xlog:" + selectors + ":file=\"" + log + "\":time,uptime,level,tags:filecount=0",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Workload.class.getName(),
                        log.toString(),
                        Long.toString(bytes))
                .inheritIO()
                .start();
        if (jvm.waitFor() != 0) {
            throw new IOException("the JVM that writes " + log + " ended with status " + jvm.exitValue());
        }
    }

    /** Takes the log, and the size at which to stop. */
    public static void main(String[] args) throws IOException {
        Random random = new Random(1);
        Object[] kept = new Object[KEPT];
        Object[] keptLong = new Object[KEPT_LONG];
        while (Files.size(Path.of(args[0])) < Long.parseLong(args[1])) {
            for (int i = 0; i < 1000; i++) {
                kept[random.nextInt(KEPT)] = new byte[random.nextInt(1000)];
            }
            for (int i = 0; i < 10; i++) {
                keptLong[random.nextInt(KEPT_LONG)] = new byte[random.nextInt(1000)];
                kept[random.nextInt(KEPT)] = ("key" + random.nextInt()).intern();
            }
        }
    }
}
