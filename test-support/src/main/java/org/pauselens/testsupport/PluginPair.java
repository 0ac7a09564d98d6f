package org.pauselens.testsupport;

import java.nio.file.Path;

/** Two modular plugins, of which {@code top} builds on {@code base}. Each has a rule of its own name. */
public final class PluginPair {
    private PluginPair() {}

    /**
     * Exports {@code base.Base.text()}, which gives its resource {@code base/text.txt}: at first, its version. It also
     * exports the service {@code base.Extra}, and {@code base.Base.extras()} finds its providers.
     */
    public static JarBuilder base(String version, String directives, String description) {
        return new JarBuilder()
                .version(version)
                .module("module base { requires org.pauselens.api; exports base;"
                        + " provides org.pauselens.api.spi.Rule with base.rule.Own; " + directives + " }")
                .source(JarBuilder.rule("base.rule.Own", "base", description, ""))
                .source("package base; public interface Extra { String word(); }")
                .source("""
                        package base;
                        public class Base {
                            public static String text() {
                                try (var in = Base.class.getResourceAsStream("text.txt")) {
                                    return new String(in.readAllBytes());
                                } catch (java.io.IOException e) {
                                    throw new java.io.UncheckedIOException(e);
                                }
                            }
                            public static String extras() {
                                return java.util.ServiceLoader.load(Extra.class, Base.class.getClassLoader()).stream()
                                        .map(each -> each.get().word()).toList().toString();
                            }
                        }
                        """)
                .entry("base/text.txt", version);
    }

    public static JarBuilder base(String version) {
        return base(version, "", "base.Base.text()");
    }

    /** Is compiled against the given jar of {@code base}. */
    public static JarBuilder top(String version, Path base, String directives, String description) {
        return new JarBuilder()
                .version(version)
                .against(base)
                .module("module top { requires org.pauselens.api; requires base;"
                        + " provides org.pauselens.api.spi.Rule with top.Own; " + directives + " }")
                .source(JarBuilder.rule("top.Own", "top", description, ""));
    }

    /** Its rule's description is "on " and the text of {@code base}. */
    public static JarBuilder top(String version, Path base) {
        return top(version, base, "", "\"on \" + base.Base.text()");
    }

    /** A {@code top} that provides a {@code base.Extra}, whose word is "extra". */
    public static JarBuilder topWithExtra(String version, Path base) {
        return top(version, base, "provides base.Extra with top.Word;", "\"on \" + base.Base.text()")
                .source(
                        "package top; public class Word implements base.Extra { public String word() { return \"extra\"; } }");
    }
}
