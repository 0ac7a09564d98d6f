package org.pauselens.reports.json;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import org.pauselens.api.summary.Coverage;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.MissingDetail;

/** What was found, what could not be told and what went wrong. */
final class FindingsJson {
    private FindingsJson() {}

    static void findings(Json json, List<Finding> findings) {
        json.array();
        for (Finding finding : findings) {
            finding(json, Optional.of(finding));
        }
        json.end();
    }

    static void finding(Json json, Optional<Finding> found) {
        if (found.isEmpty()) {
            json.absent();
            return;
        }
        Finding finding = found.get();
        json.object().key("rule").text(finding.rule());
        json.key("severity").text(finding.severity().name().toLowerCase(Locale.ROOT));
        json.key("message").text(finding.message());
        lines(json.key("evidence"), finding.evidence());
        json.key("gcIds").numbers(finding.gcIds()).key("atStakeMs").millis(finding.atStakeNanos());
        lines(json.key("advice"), finding.advice());
        json.key("explains").texts(new TreeSet<>(finding.explains())).end();
    }

    static void missingDetail(Json json, List<MissingDetail> details) {
        json.array();
        for (MissingDetail detail : details) {
            json.object().oneLine().key("description").text(detail.description());
            json.key("option")
                    .text(detail.option())
                    .key("rules")
                    .texts(detail.rules())
                    .end();
        }
        json.end();
    }

    static void coverage(Json json, Coverage coverage) {
        json.object().key("complete").flag(coverage.isComplete());
        json.key("missingCollections").number(coverage.missingCollections());
        lines(json.key("reasons"), coverage.reasons());
        json.end();
    }

    /** Writes the three keys with which a run, a report and a diff all end. */
    static void problems(Json json, List<String> warnings, List<Failure> failures) {
        lines(json.key("warnings"), warnings);
        json.key("incomplete").flag(!failures.isEmpty()).key("failures").array();
        for (Failure failure : failures) {
            json.object().oneLine().key("provider").text(failure.provider());
            json.key("origin")
                    .text(failure.origin())
                    .key("message")
                    .text(failure.message())
                    .end();
        }
        json.end();
    }

    static void lines(Json json, List<String> lines) {
        json.array();
        for (String line : lines) {
            json.text(line);
        }
        json.end();
    }
}
