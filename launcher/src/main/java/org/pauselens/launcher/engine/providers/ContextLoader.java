package org.pauselens.launcher.engine.providers;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.spi.Source;

/** Runs a plugin's code with its class loader as the thread's context, where JDBC and many libraries look for classes. */
public record ContextLoader(@Nullable ClassLoader loader) {
    private static final ClassValue<Boolean> IS_OURS = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return type.getName().startsWith("org.pauselens.");
        }
    };

    public static ContextLoader of(Provider provider) {
        return new ContextLoader(provider.getClass().getClassLoader());
    }

    public static ContextLoader current() {
        return new ContextLoader(Thread.currentThread().getContextClassLoader());
    }

    /** Built-in providers are called directly. A plugin that is linked into an image shares their loader, and is not one. */
    static boolean isBuiltIn(Provider provider) {
        Class<?> type = provider.getClass();
        return type.getClassLoader() == ContextLoader.class.getClassLoader() && IS_OURS.get(type);
    }

    public <T, X extends Exception> T call(ProviderCalls.Question<T, X> question) throws X {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return question.answer();
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    public void run(ProviderCalls.Action action) throws IOException {
        call(() -> {
            action.run();
            return true;
        });
    }

    /** An input that a source unpacked. Its stream runs that source's code, whoever reads it. */
    public static Input around(Input input, Source source) {
        ContextLoader context = of(source);
        return isBuiltIn(source) ? input : input.withOpener(() -> context.around(context.call(input::open)));
    }

    private InputStream around(InputStream stream) {
        return new FilterInputStream(stream) {
            @Override
            public int read() throws IOException {
                return call(in::read);
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return call(() -> in.read(buffer, offset, length));
            }

            @Override
            public long skip(long bytes) throws IOException {
                return call(() -> in.skip(bytes));
            }

            @Override
            public void close() throws IOException {
                run(in::close);
            }
        };
    }
}
