package org.pauselens.api.advice;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One piece of advice: a sentence, and the JVM arguments that carry it out. Immutable.
 *
 * <p>Give arguments here and not in the sentence, and the host checks them. It drops an action that the run's JVM would
 * refuse, ignore or follow already, and adds the option that unlocks a flag.
 *
 * @since 1.1
 */
public final class Action {
    private final String text;
    private final List<String> add;
    private final List<String> remove;

    private Action(String text, List<String> add, List<String> remove) {
        this.text = requireNonNull(text, "text");
        this.add = List.copyOf(add);
        this.remove = List.copyOf(remove);
    }

    /** {@return an action that changes no argument yet} */
    public static Action of(String text) {
        return new Action(text, List.of(), List.of());
    }

    /** {@return this action with these whole arguments to add, such as <code>-Xmx2g</code>} */
    public Action adding(String... arguments) {
        return adding(List.of(arguments));
    }

    /** {@return this action with these whole arguments to add, in place of any that it had} */
    public Action adding(List<String> arguments) {
        return new Action(text, arguments, remove);
    }

    /** {@return this action with these whole arguments to remove, in place of any that it had} */
    public Action removing(List<String> arguments) {
        return new Action(text, add, arguments);
    }

    /** {@return what to do and why, without the arguments} */
    public String text() {
        return text;
    }

    /** {@return the arguments to put after the JVM's others, where they override any earlier value} */
    public List<String> add() {
        return add;
    }

    /** {@return the arguments to take away} */
    public List<String> remove() {
        return remove;
    }

    /** {@return whether it adds or removes any argument} */
    public boolean changesFlags() {
        return !add.isEmpty() || !remove.isEmpty();
    }

    /** {@return the text, followed by the arguments} */
    public String sentence() {
        return text
                + (add.isEmpty() ? "" : " Add " + String.join(" ", add) + ".")
                + (remove.isEmpty() ? "" : " Remove " + String.join(" ", remove) + ".");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Action that
                && text.equals(that.text)
                && add.equals(that.add)
                && remove.equals(that.remove);
    }

    @Override
    public int hashCode() {
        return Objects.hash(text, add, remove);
    }

    @Override
    public String toString() {
        return sentence();
    }
}
