package org.pauselens.testsupport;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The packaged product, run through the checkout's script on the JDK that runs the tests. */
public final class Product {
    private Product() {}

    public static Command run(Object... arguments) throws IOException, InterruptedException {
        return Command.run(process(arguments));
    }

    /** A process to start, or to give other streams, another folder or another environment first. */
    public static ProcessBuilder process(Object... arguments) {
        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("pauselens.root"), "pauselens").toString());
        Stream.of(arguments).map(String::valueOf).forEach(words::add);
        ProcessBuilder builder = new ProcessBuilder(words);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder;
    }
}
