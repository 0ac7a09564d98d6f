package org.pauselens.api.spi;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.MissingDetail;

/** What a {@link Rule} concludes: findings, none, or that it cannot tell. */
public final class Verdict {
    private static final Verdict CLEAR = new Verdict(List.of(), null);

    private final List<Finding> findings;
    private final @Nullable MissingDetail missing;

    private Verdict(List<Finding> findings, @Nullable MissingDetail missing) {
        this.findings = findings;
        this.missing = missing;
    }

    /** {@return the verdict that the problem is not there, or does not apply to this collector} */
    public static Verdict clear() {
        return CLEAR;
    }

    /** {@return the verdict that the problem is there} */
    public static Verdict found(Finding... findings) {
        return new Verdict(List.of(findings), null);
    }

    /** {@return the verdict that the input lacks the detail to tell} */
    public static Verdict cannotTell(MissingDetail missing) {
        return new Verdict(List.of(), requireNonNull(missing, "missing"));
    }

    /** {@return what was found} */
    public List<Finding> findings() {
        return findings;
    }

    /** {@return what the rule would need in order to tell} */
    public Optional<MissingDetail> missing() {
        return Optional.ofNullable(missing);
    }
}
