package org.pauselens.benchmarks.sizing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A row of a manifest: one run of a program whose true live set is known.
 *
 * @param setup what two runs must share to differ in their heap alone
 */
public record SizedRun(
        Path log, String setup, String collector, long heapBytes, long liveBytes, double collections, double pauseMs) {
    /** The first repeat of each run in a folder's {@code manifest.tsv}. */
    public static List<SizedRun> readAll(Path folder) throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve("manifest.tsv"));
        List<String> columns = List.of(lines.get(0).split("\t", -1));
        List<SizedRun> runs = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split("\t", -1);
            Function<String, String> cell = column -> cells[columns.indexOf(column)];
            if (cell.apply("repeat").equals("1")) {
                String arguments = cell.apply("args");
                long heapBytes = Long.parseLong(cell.apply("heap_bytes"));
                String sized = arguments.replaceAll("(-Xms(\\w+) -Xmx\\2)|-Xmx\\w+", "");
                runs.add(new SizedRun(
                        folder.resolve(cell.apply("path")),
                        cell.apply("jdk") + " " + sized,
                        cell.apply("collector"),
                        heapBytes,
                        Long.parseLong(cell.apply("true_live_bytes")),
                        Double.parseDouble(cell.apply("collections")),
                        Double.parseDouble(cell.apply("total_pause_ms"))));
            }
        }
        return runs;
    }

    /** The heap, in live sets. */
    public double multiple() {
        return (double) heapBytes / (double) liveBytes;
    }

    public boolean isConcurrent() {
        return collector.equals("ZGC") || collector.equals("Shenandoah");
    }
}
