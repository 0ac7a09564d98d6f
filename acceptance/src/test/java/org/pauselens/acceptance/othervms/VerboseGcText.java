package org.pauselens.acceptance.othervms;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Writes a log in OpenJ9's form, of a JVM with a heap of 1,024 MB and a nursery of 256 MB. */
final class VerboseGcText {
    static final String PASSWORD = "hunter2";

    private static final long MB = 1 << 20;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS", Locale.ROOT);

    private final StringBuilder text = new StringBuilder();
    private final String policy;
    private LocalDateTime now;
    private int id;

    // What the next pauses are like.
    int intervalMillis = 1000;
    double reachingMillis = 0.25;
    double cores = 3;
    double outsideMillis;
    int oldMegabytes = 100;
    String trigger = "<af-start totalBytesRequested=\"48\" type=\"nursery\" />";

    VerboseGcText(String policy, String start) {
        this.policy = policy;
        now = LocalDateTime.parse(start);
        header();
    }

    static VerboseGcText gencon() {
        return new VerboseGcText("gencon", "2026-03-01T09:00:00");
    }

    private void header() {
        line(
                "<?xml version=\"1.0\" ?>\n\n<verbosegc xmlns=\"http://www.ibm.com/j9/verbosegc\" version=\"abc1234_CMPRSS\">");
        line("<initialized %s>", stamp());
        line("  <attribute name=\"gcPolicy\" value=\"-Xgcpolicy:%s\" />", policy);
        line("  <attribute name=\"maxHeapSize\" value=\"0x40000000\" />");
        line("  <attribute name=\"gcthreads\" value=\"4\" />");
        line("  <attribute name=\"numCPUs active\" value=\"2\" />");
        line("  <vmargs>\n    <vmarg name=\"-Ddb.password=a<b&%s\" />", PASSWORD);
        line("    <vmarg name=\"-Xmnx256m\" />\n  </vmargs>\n</initialized>");
    }

    private String stamp() {
        return "id=\"" + ++id + "\" timestamp=\"" + TIME.format(now) + "\"";
    }

    void line(String format, Object... values) {
        text.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    /** A stop with the given elements inside. */
    VerboseGcText stop(double millis, Runnable inside) {
        now = now.plusNanos(intervalMillis * 1_000_000L);
        line("<exclusive-start %s intervalms=\"%d.000\">", stamp(), intervalMillis);
        line("  <response-info timems=\"%.3f\" lastname=\"worker <7>\" />\n</exclusive-start>", reachingMillis);
        inside.run();
        line("<exclusive-end %s durationms=\"%.3f\" />\n", stamp(), millis);
        return this;
    }

    /** Collections that are all one operation, with these elements inside it. */
    VerboseGcText collect(int count, String type, String operation, double millis, String details) {
        for (int i = 0; i < count; i++) {
            stop(millis, () -> collection(type, operation, millis - outsideMillis, details));
        }
        return this;
    }

    VerboseGcText scavenges(int count) {
        return collect(count, "scavenge", "scavenge", 10, "<scavenger-info tenureage=\"9\" />");
    }

    void collection(String type, String operation, double millis, String details) {
        line("%s", trigger);
        line("<cycle-start %s type=\"%s\" />", stamp(), type);
        int cycle = id;
        line("<gc-start %s type=\"%s\" contextid=\"%d\">", stamp(), type, cycle);
        memory(128);
        line(
                "</gc-start>\n<gc-op %s type=\"%s\" timems=\"%.3f\">\n  %s\n</gc-op>",
                stamp(), operation, millis, details);
        line(
                "<gc-end %s durationms=\"%.3f\" usertimems=\"%.3f\" systemtimems=\"0.000\" activeThreads=\"4\">",
                stamp(), millis, cores * millis);
        memory(oldMegabytes > 700 ? 120 : 8);
        line("</gc-end>\n<cycle-end %s type=\"%s\" contextid=\"%d\" />", stamp(), type, cycle);
    }

    private void memory(int youngMegabytes) {
        long youngFree = (128 - youngMegabytes) * MB;
        long oldFree = (768 - oldMegabytes) * MB;
        line("  <mem-info free=\"%d\" total=\"%d\">", youngFree + oldFree, 1024 * MB);
        line("    <mem type=\"nursery\" free=\"%d\" total=\"%d\">", youngFree, 256 * MB);
        line("      <mem type=\"survivor\" free=\"0\" total=\"%d\" />\n    </mem>", 128 * MB);
        line("    <mem type=\"tenure\" free=\"%d\" total=\"%d\" />\n  </mem-info>", oldFree, 768 * MB);
    }

    /** Returns the file so far, and begins the next. */
    String rotate() {
        String file = text + "</verbosegc>\n";
        text.setLength(0);
        header();
        return file;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
