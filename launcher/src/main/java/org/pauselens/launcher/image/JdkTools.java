package org.pauselens.launcher.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;

/** Runs programs of the JDK and of the new image. Each must succeed. */
final class JdkTools {
    private JdkTools() {}

    static ToolProvider find(String name) throws IOException {
        return ToolProvider.findFirst(name)
                .orElseThrow(() -> new IOException(
                        "an image is made with " + name + ", which this Java lacks; run pauselens on a full JDK"));
    }

    static String run(String name, List<String> arguments) throws IOException {
        StringWriter output = new StringWriter();
        PrintWriter printer = new PrintWriter(output);
        if (find(name).run(printer, printer, arguments.toArray(String[]::new)) != 0) {
            throw failed(name, output.toString());
        }
        return output.toString();
    }

    static void java(Path image, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(image.resolve("bin/java").toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(image.toFile());
        // The caller's JVM options are no part of the image.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "CLASSPATH"));
        Process process = builder.redirectErrorStream(true).start();
        try (InputStream output = process.getInputStream()) {
            String said = new String(output.readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw failed("the image's java", said);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } finally {
            process.destroy();
        }
    }

    private static IOException failed(String tool, String output) {
        return new IOException(tool + " failed: " + output.lines().limit(5).collect(Collectors.joining(" ")));
    }
}
