package org.pauselens.memory.culprits;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.CallStack;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.TracedCall;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Finding;
import org.pauselens.memory.bounded.Leaders;
import org.pauselens.memory.sites.MethodName;

/** Who called for collections, by the time that the calls took. */
public final class CollectionCallers implements RunListener {
    private static final int MOST_CALLERS = 64;
    private static final int MOST_NAMED = 3;

    /**
     * The code or, where the stack is unknown, the thread.
     *
     * @param isForDirectMemory whether the JDK made the call, because direct memory was at its limit
     */
    private record Caller(String name, boolean isForDirectMemory) {}

    private final Leaders<Caller> nanos = new Leaders<>(MOST_CALLERS);

    @Override
    public void onTracedCall(TracedCall call) {
        if (call.purpose() != TracedCall.Purpose.COLLECTION) {
            return;
        }
        // RMI's caller is the JDK's own, and lies below the two methods that every such stack begins with.
        List<StackTraceElement> frames = call.stack().frames().stream()
                .dropWhile(frame -> frame.getMethodName().equals("gc")
                        && frame.getClassName().startsWith("java.lang."))
                .toList();
        boolean isForDirectMemory =
                frames.stream().anyMatch(frame -> frame.getClassName().equals("java.nio.Bits"));
        CallStack.of(frames)
                .site()
                .map(MethodName::withLine)
                .or(() -> Optional.of(call.thread())
                        .filter(name -> !name.isEmpty())
                        .map(name -> "the thread '" + name + "'"))
                .ifPresent(name -> nanos.add(new Caller(name, isForDirectMemory), Math.max(1, call.durationNanos())));
    }

    public Finding nameIn(Finding finding, Run run) {
        List<Caller> ranked = nanos.ranked();
        if (ranked.isEmpty()) {
            return finding.message().contains(Causes.SYSTEM_GC) ? FindingEdits.askingForProfile(finding, run) : finding;
        }
        Caller chief = ranked.get(0);
        Finding named = chief.isForDirectMemory
                ? forDirectMemory(finding, chief)
                : FindingEdits.saying(
                        finding, "The " + (ranked.size() > 1 ? "chief " : "") + "caller is " + chief.name + ".");
        for (Caller caller :
                ranked.size() > 1 ? ranked.subList(0, Math.min(MOST_NAMED, ranked.size())) : List.<Caller>of()) {
            named = FindingEdits.citing(
                    named, "The calls of " + caller.name + " took " + Amounts.duration(nanos.sum(caller)) + ".");
        }
        return named;
    }

    /** Ignoring these calls would end in an OutOfMemoryError, and there is no call to remove. */
    private static Finding forDirectMemory(Finding finding, Caller caller) {
        Stream<Action> harmless =
                finding.actions().stream().filter(action -> action.add().contains("-XX:+ExplicitGCInvokesConcurrent"));
        Action cure = Action.of("Reuse the direct buffers, so that they do not wait for a collection to be freed.");
        return FindingEdits.saying(
                        finding,
                        "The JDK asked for them because direct memory was at its limit when " + caller.name
                                + " wanted a buffer.")
                .toBuilder()
                .actions(Stream.concat(Stream.of(cure), harmless).toList())
                .build();
    }
}
