package org.pauselens.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.FlagCatalog;
import org.pauselens.api.summary.RunSummary;

/**
 * The contract of {@link FlagCatalog}. Whether it has the right flags is for tests of your own; see {@link #flags}.
 *
 * @since 1.1
 */
public abstract class FlagCatalogContract extends ProviderContract<FlagCatalog> {
    /** For subclasses. */
    protected FlagCatalogContract() {
        super(FlagCatalog.class);
    }

    /** {@return a run of the VM that the catalog is for} */
    protected abstract Run run();

    /**
     * {@return what the catalog knows of a run without events}
     *
     * @throws IOException if the thread is interrupted
     */
    protected final Optional<FlagCatalog.VmFlags> flags(Run run) throws IOException {
        return provider().flagsOf(RuleContract.summary(run, List.of()));
    }

    /** It knows its own VM, which starts if nothing is changed. */
    @Test
    public void knowsItsVm() throws IOException {
        assertTrue(flags(run()).isPresent(), "it does not know the VM of run()");
        assertTrue(flags(run()).orElseThrow().startsWith(Map.of()), "a VM that ran would not start again");
    }

    /** It has no flag of a name that no VM has, whatever its characters. */
    @Test
    public void lacksUnknownFlags() throws IOException {
        for (String name : List.of("NoVmHasThisFlag", "", "#", "a\tb\n")) {
            assertFalse(flags(run()).orElseThrow().flag(name).isPresent(), "it has the flag '" + name + "'");
        }
    }

    /** It knows or declines every sample, and does the same when it is asked again. */
    @Test
    public void takesEverySample() throws IOException {
        for (SampleRun sample : SampleRun.values()) {
            RunSummary summary = RuleContract.summary(sample.run(), sample.events());
            assertEquals(
                    provider().flagsOf(summary).isPresent(),
                    provider().flagsOf(summary).isPresent());
        }
    }
}
