package org.pauselens.openj9;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.advice.JvmFlag;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.FlagCatalog;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.openj9.run.OpenJ9Options;

/** The options of OpenJ9's collectors. OpenJ9 ignores most of HotSpot's flags, so those are not here. */
public final class OpenJ9Catalog implements FlagCatalog {
    @Override
    public String name() {
        return "openj9";
    }

    @Override
    public String description() {
        return "the options of OpenJ9's collectors, from its manual";
    }

    @Override
    public Optional<VmFlags> flagsOf(RunSummary summary) {
        Run run = summary.run();
        return run.vm().orElse("").equals(Names.Vm.OPENJ9) ? Optional.of(new PolicyFlags(run)) : Optional.empty();
    }

    private record PolicyFlags(Run run) implements VmFlags {
        @Override
        public Optional<JvmFlag> flag(String name) {
            return OpenJ9Options.flag(name, run.collector().orElse(""));
        }

        /** OpenJ9 refuses to start if a part of the heap is larger than the whole. */
        @Override
        public boolean startsWith(Map<String, String> changed) {
            long heapBytes = bytes("MaxHeapSize", changed).orElse(Long.MAX_VALUE);
            return changed.isEmpty()
                    || (bytes("InitialHeapSize", changed).orElse(0) <= heapBytes
                            && bytes("MaxNewSize", changed).orElse(0) < heapBytes
                            && bytes("NewSize", changed).orElse(0)
                                    <= bytes("MaxNewSize", changed).orElse(heapBytes));
        }

        private OptionalLong bytes(String flag, Map<String, String> changed) {
            String value = changed.get(flag);
            return value == null ? JvmSettings.of(run).number(flag) : JvmArguments.number(value);
        }
    }
}
