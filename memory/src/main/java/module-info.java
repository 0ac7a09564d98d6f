import org.jspecify.annotations.NullMarked;

/**
 * From a recording's samples to the code that allocates or leaks, and to the process's memory. It exports nothing.
 *
 * @provides org.pauselens.api.spi.Rule {@code process-memory}
 * @provides org.pauselens.api.spi.Section {@code allocation}, which also names the code in findings, and {@code process}
 */
@NullMarked
module org.pauselens.memory {
    requires static org.jspecify;
    requires org.pauselens.api;

    provides org.pauselens.api.spi.Rule with
            org.pauselens.memory.process.ProcessMemoryRule;
    provides org.pauselens.api.spi.Section with
            org.pauselens.memory.AllocationSection,
            org.pauselens.memory.process.ProcessSection;
}
