package org.pauselens.launcher.plugin.fault;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceConfigurationError;

/** Puts what a plugin threw into words. The exception itself is never kept, as it would pin the plugin's classes. */
public final class FailureExplainer {
    private static final int MAX_CAUSES = 8;

    private FailureExplainer() {}

    /** Explains what an object's code threw. */
    public static String of(Throwable thrown, Object culprit) {
        return of(thrown, List.of(culprit.getClass().getName()));
    }

    /** Explains what was thrown. Code in or below the packages of the given classes counts as the plugin's own. */
    public static String of(Throwable thrown, List<String> ownClasses) {
        Throwable cause = thrown;
        for (int i = 0; i < MAX_CAUSES && isWrapper(cause) && cause.getCause() != null; i++) {
            cause = cause.getCause();
        }
        StringBuilder text = new StringBuilder(cause.toString());
        Throwable root = cause;
        for (int i = 0; i < MAX_CAUSES && root.getCause() != null; i++) {
            root = root.getCause();
        }
        if (!(root instanceof ClassNotFoundException) && text.indexOf(root.toString()) < 0) {
            text.append(", caused by ").append(root);
        }
        if (root instanceof ClassNotFoundException && root.getMessage() != null) {
            return text + "; " + missingClass(root.getMessage());
        }
        if (root instanceof UnsupportedClassVersionError) {
            return text + "; " + newerJava();
        }
        if (root instanceof IncompatibleClassChangeError) {
            return text + "; it was compiled against another version of pauselens or of a library, so rebuild it";
        }
        return text + place(root, cause, ownClasses);
    }

    /** Explains an error of {@link java.util.ServiceLoader}, whose own message names the provider. */
    public static String ofCreation(Error error, List<String> ownClasses) {
        if (error instanceof LinkageError) {
            return "a provider cannot be loaded: " + of(error, ownClasses);
        }
        String text = String.valueOf(error.getMessage());
        text = text.substring(text.indexOf(": ") + 1).strip();
        Throwable cause = error.getCause();
        if (cause == null || cause instanceof NoSuchMethodException || cause instanceof IllegalAccessException) {
            return text + "; a provider must be a public class that implements its service and has a public"
                    + " constructor without arguments";
        }
        boolean threw = !(cause instanceof LinkageError) || cause instanceof ExceptionInInitializerError;
        return text + ": " + of(cause, ownClasses)
                + (threw ? "; correct its constructor, and leave work that can fail to PluginActivator.start()" : "");
    }

    /** The message of the commonest file exceptions is only a path. */
    public static String ofFile(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        return cause instanceof AccessDeniedException ? "permission denied" : String.valueOf(cause.getMessage());
    }

    public static String newerJava() {
        int feature = Runtime.version().feature();
        return "compile it with --release " + feature + " or run pauselens on a newer Java";
    }

    /** What to do about a module that a plugin needs and cannot have. */
    public static String missingModule(String name) {
        if (name.startsWith("org.pauselens.")) {
            return "plugins can use only the modules api, histograms, phases and serializers of pauselens";
        }
        if (ModuleFinder.ofSystem().find(name).isPresent() && isJdk(name)) {
            return "start Java with --add-modules=" + name + " (for the pauselens command, put that in PAUSELENS_OPTS)";
        }
        return isJdk(name)
                ? "this Java runtime lacks it, so run on a full JDK or link a new image with this plugin in --plugins"
                : "if it is a plugin, add it to the plugins; if it is a library, put the plugin's jar and the jar of "
                        + name + " together in a folder of their own";
    }

    public static boolean isJdk(String moduleName) {
        return moduleName.startsWith("java.") || moduleName.startsWith("jdk.");
    }

    public static String packageOf(String className) {
        return className.substring(0, Math.max(0, className.lastIndexOf('.')));
    }

    private static String missingClass(String className) {
        String packageName = packageOf(className);
        for (ModuleReference system : ModuleFinder.ofSystem().findAll()) {
            String module = system.descriptor().name();
            if (system.descriptor().packages().contains(packageName) && isJdk(module)) {
                return ModuleLayer.boot().findModule(module).isPresent()
                        ? "the module " + module
                                + " of this Java has no such class, so run on the Java it was built for"
                        : "it needs the module " + module + ": " + missingModule(module);
            }
        }
        if (className.startsWith("org.pauselens.api.")) {
            return "it was compiled against a newer pauselens, so upgrade pauselens or rebuild the plugin";
        }
        if (className.startsWith("org.pauselens.")) {
            return missingModule(className);
        }
        return isJdk(className) || className.startsWith("javax.")
                ? "if the class is part of the JDK, " + missingModule("java.se")
                : "put the plugin's jar and the jar with that class together in a folder of their own;"
                        + " to use a class of another plugin, both need a module-info.java, as a plain jar cannot";
    }

    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof ServiceConfigurationError
                || thrown instanceof ExceptionInInitializerError
                || thrown instanceof InvocationTargetException;
    }

    /** Names the innermost frame outside the JDK and, if that is a library's, the plugin's frame that led there. */
    private static String place(Throwable root, Throwable outermost, List<String> ownClasses) {
        // A library's thread has no frame of the plugin, but the exception that wraps its failure has.
        List<StackTraceElement> frames = new ArrayList<>(Arrays.asList(root.getStackTrace()));
        frames.addAll(Arrays.asList(outermost.getStackTrace()));
        frames.removeIf(frame -> frame.getModuleName() != null && isJdk(frame.getModuleName()));
        if (frames.isEmpty()) {
            return "";
        }
        StackTraceElement innermost = frames.get(0);
        StackTraceElement own = frames.stream()
                .filter(frame -> ownClasses.stream()
                        .anyMatch(name -> frame.getClassName().startsWith(packageOf(name) + ".")))
                .findFirst()
                .orElse(innermost);
        return " (at " + text(own) + (own.equals(innermost) ? "" : ", in " + text(innermost)) + ")";
    }

    private static String text(StackTraceElement frame) {
        String line = frame.getLineNumber() > 0 ? ":" + frame.getLineNumber() : "";
        return frame.getClassName() + "." + frame.getMethodName() + line;
    }
}
