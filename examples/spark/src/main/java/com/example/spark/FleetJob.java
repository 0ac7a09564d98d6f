package com.example.spark;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.pauselens.launcher.PauseLens;

/** Summarises a tree of GC logs on a Hadoop file system: {@code FleetJob LOG_FOLDER SUMMARY_FILE}. */
public final class FleetJob {
    /** What rotation and compression add to a log's name. */
    private static final Pattern ROTATION = Pattern.compile("(\\.[-_.0-9]+|[-_][-_0-9]{8,})?(\\.current)?(\\.gz)?$");

    private static final int TASKS_PER_CORE = 4;

    private FleetJob() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            throw new IllegalArgumentException("usage: FleetJob LOG_FOLDER SUMMARY_FILE");
        }
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("pauselens fleet"));
                PauseLens lens = PauseLens.create()) {
            Partial fleet = summarise(spark, new Path(args[0]));
            fleet.unreadable().forEach(reason -> System.err.println("not read: " + reason.replaceAll("\\p{Cc}", "?")));
            if (fleet.saved().isEmpty()) {
                throw new IOException(args[0] + ": no GC data");
            }
            Path output = new Path(args[1]);
            try (OutputStream out =
                    output.getFileSystem(spark.hadoopConfiguration()).create(output)) {
                out.write(fleet.saved().get(0));
            }
            System.out.print(lens.format(fleet.open(lens), "text"));
        }
    }

    static Partial summarise(JavaSparkContext spark, Path tree) throws IOException {
        List<List<String>> sets = rotatedSets(tree, spark.hadoopConfiguration());
        Broadcast<SerializableConfiguration> hadoop =
                spark.broadcast(new SerializableConfiguration(spark.hadoopConfiguration()));
        return spark.parallelize(sets, spark.defaultParallelism() * TASKS_PER_CORE)
                .mapPartitions(part ->
                        List.of(SetReader.readAll(part, hadoop.value().value())).iterator())
                .treeReduce((left, right) -> Partial.merge(List.of(left, right)));
    }

    private static List<List<String>> rotatedSets(Path tree, Configuration hadoop) throws IOException {
        Map<String, List<String>> sets = new TreeMap<>();
        RemoteIterator<LocatedFileStatus> files = tree.getFileSystem(hadoop).listFiles(tree, true);
        while (files.hasNext()) {
            String file = files.next().getPath().toString();
            sets.computeIfAbsent(ROTATION.matcher(file).replaceFirst(""), stem -> new ArrayList<>())
                    .add(file);
        }
        sets.values().forEach(Collections::sort);
        return new ArrayList<>(sets.values());
    }
}
