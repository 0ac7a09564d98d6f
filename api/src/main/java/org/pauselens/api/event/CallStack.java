package org.pauselens.api.event;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The methods that a thread was in, innermost first. A deep stack lacks its outermost ones. Immutable.
 *
 * @since 1.1
 */
public final class CallStack {
    /** The JDK, and the standard libraries of other languages. */
    private static final List<String> PLATFORM =
            List.of("java.", "jdk.", "sun.", "com.sun.", "javax.", "kotlin.", "scala.");

    /** The stack of an event that was recorded without one. */
    public static final CallStack UNKNOWN = new CallStack(List.of());

    private final List<StackTraceElement> frames;
    private final int siteIndex;
    private final int hash;

    private CallStack(List<StackTraceElement> frames) {
        this.frames = frames;
        hash = frames.hashCode();
        int outside = firstOutside(PLATFORM);
        siteIndex = outside >= 0 ? outside : Math.max(0, firstOutside(PLATFORM.subList(0, 1)));
    }

    /** {@return the stack of these frames, innermost first} */
    public static CallStack of(List<StackTraceElement> frames) {
        return new CallStack(List.copyOf(frames));
    }

    private int firstOutside(List<String> packages) {
        for (int i = 0; i < frames.size(); i++) {
            if (!isIn(packages, frames.get(i).getClassName())) {
                return i;
            }
        }
        return -1;
    }

    private static boolean isIn(List<String> packages, String name) {
        for (String prefix : packages) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    /** {@return whether a class, or a member written after its class, is of the JDK, Kotlin or Scala} */
    public static boolean isPlatform(String qualifiedName) {
        return isIn(PLATFORM, qualifiedName);
    }

    /** {@return all the frames, innermost first} */
    public List<StackTraceElement> frames() {
        return frames;
    }

    /**
     * {@return the innermost frame of the program's own or its libraries' code} In a stack that is all
     * {@linkplain #isPlatform the platform's}, it is the first outside the {@code java} packages, or else the innermost.
     */
    public Optional<StackTraceElement> site() {
        return frames.isEmpty() ? Optional.empty() : Optional.of(frames.get(siteIndex));
    }

    /** {@return the frames that the site was calling, innermost first} */
    public List<StackTraceElement> insideSite() {
        return frames.subList(0, siteIndex);
    }

    /** {@return the site and its callers, innermost first} */
    public List<StackTraceElement> fromSite() {
        return frames.subList(siteIndex, frames.size());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof CallStack that && hash == that.hash && frames.equals(that.frames));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return frames.toString();
    }
}
