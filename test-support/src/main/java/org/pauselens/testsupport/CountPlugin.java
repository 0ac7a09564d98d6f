package org.pauselens.testsupport;

/** A module whose command counts the pauses of a log, and on request does all else that a command can. */
public final class CountPlugin {
    private CountPlugin() {}

    /** With a command of the given name. */
    public static JarBuilder named(String name) {
        return new JarBuilder()
                .module(
                        "module counter { requires org.pauselens.api; provides org.pauselens.api.spi.Command with counter.Count; }")
                .source("""
                        package counter;
                        import java.nio.file.Path;
                        import java.util.*;
                        import java.util.concurrent.Semaphore;
                        import org.pauselens.api.spi.*;
                        public class Count implements Command {
                            static final CommandOption THEN = CommandOption.of("--then", "WHAT", "what to do next");
                            public String name() { return "%s"; }
                            public String description() { return "count the pauses"; }
                            public String operands() { return "LOG"; }
                            public List<CommandOption> options() { return List.of(THEN); }
                            public Set<SharedOptions> sharedOptions() { return EnumSet.allOf(SharedOptions.class); }
                            public int run(CommandContext context) throws java.io.IOException {
                                if (Thread.currentThread().getContextClassLoader() != getClass().getClassLoader()) {
                                    throw new IllegalStateException("another context class loader");
                                }
                                Path log = Path.of(context.arguments().operands().get(0));
                                var report = context.read(log);
                                Semaphore signal = new Semaphore(0);
                                switch (context.arguments().get(THEN).orElse("count")) {
                                    case "write" -> context.write(report);
                                    case "section" -> context.write(context.withSection(report, "own",
                                            org.pauselens.api.summary.SectionContent.builder("The count").build()));
                                    case "diff" -> context.write(context.diff(report, context.merge(List.of(report))));
                                    case "save" -> context.save(report, Path.of(context.arguments().operands().get(1)));
                                    case "throw" -> throw new IllegalStateException("no count");
                                    case "hold" -> { return 1; }
                                    case "overflow" -> { return 256; }
                                    case "wait" -> {
                                        context.onInterrupt(signal::release);
                                        context.inform("waiting");
                                        signal.acquireUninterruptibly();
                                        context.printLine("stopped");
                                    }
                                    case "ignore", "block" -> {
                                        if (context.arguments().all(THEN).contains("ignore")) {
                                            context.onInterrupt(() -> {});
                                        }
                                        context.inform("waiting");
                                        signal.acquireUninterruptibly();
                                    }
                                    default -> context.printLine(report.runs().get(0).pauses().get().count() + " counted");
                                }
                                return 0;
                            }
                        }
                        """.formatted(name));
    }
}
