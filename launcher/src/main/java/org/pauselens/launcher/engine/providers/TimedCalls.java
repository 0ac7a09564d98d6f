package org.pauselens.launcher.engine.providers;

import java.time.Duration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Provider;

/**
 * Calls to plugins that must return in time. Java cannot take a thread out of code that hangs, so another thread makes
 * the call, and is left behind if it does not return. Thread-safe.
 *
 * <p>Changing threads costs microseconds, so callers put many small calls to one provider inside a large one. Those run
 * where they are, and the limit holds for each.
 */
public final class TimedCalls {
    private static final long HURRIED_LIMIT_NANOS = 5_000_000_000L;
    private static final long POLL_NANOS = 50_000_000;

    /** A thread ends soon after its last call, and with it the thread-local values that would keep a plugin loaded. */
    private static final long IDLE_MILLIS = 20;

    private final Executor threads = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, IDLE_MILLIS, TimeUnit.MILLISECONDS, new SynchronousQueue<>(), CallThread::new);
    private final Map<Provider, NoAnswer> dropped = Collections.synchronizedMap(new IdentityHashMap<>());
    private final long limitNanos;

    TimedCalls(Duration limit) {
        limitNanos = TimeUnit.NANOSECONDS.convert(limit);
    }

    /** Stands for a call that hangs. Its stack trace is that of the call. */
    static final class NoAnswer extends RuntimeException {
        private static final long serialVersionUID = 1;

        NoAnswer(long waitedNanos) {
            super("gave no answer in " + Amounts.duration(waitedNanos) + ", and was dropped");
        }

        @Override
        @SuppressWarnings("OverrideThrowableToString") // Users read this, and nothing of the plugin's threw it.
        public String toString() {
            return String.valueOf(getMessage());
        }
    }

    private static final class CallThread extends Thread {
        private @Nullable Call<?> call;

        CallThread(Runnable work) {
            super(work, "pauselens-call");
            setDaemon(true);
            setContextClassLoader(null);
        }
    }

    private static final class Call<T> implements Runnable {
        private final Provider provider;
        private final ProviderCalls.Question<T, ?> question;
        private final Semaphore done = new Semaphore(0);
        private final AtomicLong steps = new AtomicLong();
        private volatile @Nullable Thread thread;
        private volatile @Nullable NoAnswer givenUp;
        private @Nullable T answer;
        private @Nullable Throwable thrown;

        Call(Provider provider, ProviderCalls.Question<T, ?> question) {
            this.provider = provider;
            this.question = question;
        }

        @Override
        public void run() {
            CallThread own = (CallThread) Thread.currentThread();
            own.call = this;
            thread = own;
            try {
                answer = ContextLoader.of(provider).call(question);
            } catch (Throwable e) {
                thrown = e;
            } finally {
                own.call = null;
                done.release();
            }
        }

        /** Shows that it gets on. One that wakes after it was given up must touch nothing more. */
        void step() {
            steps.lazySet(steps.get() + 1);
            NoAnswer late = givenUp;
            if (late != null) {
                throw late;
            }
        }
    }

    <T, X extends Exception> T call(Provider provider, ProviderCalls.Question<T, X> question) throws X {
        Call<?> outer = Thread.currentThread() instanceof CallThread thread ? thread.call : null;
        if (outer != null && outer.provider == provider) {
            T answer = question.answer();
            outer.step();
            return answer;
        }
        NoAnswer earlier = dropped.get(provider);
        if (earlier != null) {
            throw earlier;
        }
        Call<T> call = new Call<>(provider, question);
        threads.execute(call);
        return CallsUnderWay.<T, X>during(provider, () -> {
            await(call, outer);
            if (call.thrown != null) {
                TimedCalls.<RuntimeException>rethrow(call.thrown);
            }
            return Objects.requireNonNull(call.answer, ProviderCalls.RETURNED_NULL);
        });
    }

    /** Time is counted in polls, so that a process that was suspended blames no one when it goes on. */
    private void await(Call<?> call, @Nullable Call<?> outer) {
        boolean interrupted = false;
        long seenSteps = 0;
        long waitedNanos = 0;
        try {
            while (true) {
                try {
                    if (call.done.tryAcquire(POLL_NANOS, TimeUnit.NANOSECONDS)) {
                        return;
                    }
                } catch (InterruptedException e) {
                    interrupted = true;
                }
                if (outer != null) {
                    outer.step(); // A rule that waits for a sequence is not the one that hangs.
                }
                long steps = call.steps.get();
                waitedNanos = steps == seenSteps ? waitedNanos + POLL_NANOS : 0;
                seenSteps = steps;
                if (waitedNanos >= limitNanos || (CallsUnderWay.isHurried() && waitedNanos >= HURRIED_LIMIT_NANOS)) {
                    throw giveUp(call, waitedNanos);
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private NoAnswer giveUp(Call<?> call, long waitedNanos) {
        NoAnswer failure = new NoAnswer(waitedNanos);
        Thread stuck = call.thread;
        call.givenUp = failure;
        if (stuck != null) {
            failure.setStackTrace(stuck.getStackTrace());
            stuck.interrupt();
        }
        dropped.put(call.provider, failure);
        return failure;
    }

    /** Throws on this thread just what the call threw on the other. */
    @SuppressWarnings("unchecked")
    private static <X extends Throwable> void rethrow(Throwable thrown) throws X {
        throw (X) thrown;
    }
}
