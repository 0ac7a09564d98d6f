package org.pauselens.memory.sites;

import org.pauselens.api.event.CallStack;

/** A method, whichever of its lines a frame was at. Overloads count as one. */
public record MethodName(String className, String name) {
    /** Stands for the samples that have no stack. */
    public static final MethodName UNKNOWN = new MethodName("", "(no stack)");

    public static MethodName of(StackTraceElement frame) {
        return new MethodName(frame.getClassName(), frame.getMethodName());
    }

    public static MethodName siteOf(CallStack stack) {
        return stack.site().map(MethodName::of).orElse(UNKNOWN);
    }

    /** A frame as findings name it. */
    public static String withLine(StackTraceElement frame) {
        return of(frame) + (frame.getLineNumber() > 0 ? " (line " + frame.getLineNumber() + ")" : "");
    }

    public static String withoutPackage(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }

    String brief() {
        return withoutPackage(className) + "." + name;
    }

    @Override
    public String toString() {
        return className.isEmpty() ? name : className + "." + name;
    }
}
