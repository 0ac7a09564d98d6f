package org.pauselens.launcher.engine.request;

/** An address such as {@code pid:123}. Without a colon its scheme is empty. */
public record Address(String text) {
    public String scheme() {
        return text.substring(0, Math.max(0, text.indexOf(':')));
    }

    public String target() {
        return text.substring(text.indexOf(':') + 1);
    }
}
