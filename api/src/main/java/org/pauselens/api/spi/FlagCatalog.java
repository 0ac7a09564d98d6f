package org.pauselens.api.spi;

import java.util.Map;
import java.util.Optional;
import org.pauselens.api.advice.JvmFlag;
import org.pauselens.api.summary.RunSummary;

/**
 * Knows the flags of one kind of VM. The host checks every {@link org.pauselens.api.advice.Action} against the first
 * catalog, by name, that knows the run's VM. If none does, actions stay as the rules gave them.
 *
 * <p>It may be asked about several runs at the same time. Whatever it throws is its own failure: the run is marked
 * incomplete.
 *
 * @since 1.1
 */
public interface FlagCatalog extends Provider {
    /** {@return the flags of the VM that made a run, or nothing if that is another kind of VM} */
    Optional<VmFlags> flagsOf(RunSummary summary);

    /** The flags of one run's VM. Where its release is not known, those of every release that it can have been. */
    interface VmFlags {
        /** {@return a flag that the VM has and that its collector heeds} */
        Optional<JvmFlag> flag(String name);

        /**
         * {@return whether the VM starts with these values of flags, on top of the run's own} This is for the rules between
         * flags. A flag whose argument is taken away has an empty value.
         */
        default boolean startsWith(Map<String, String> changed) {
            return true;
        }
    }
}
