package org.pauselens.reports.formats.json;

import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import org.pauselens.api.advice.Action;
import org.pauselens.api.summary.Coverage;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.MissingDetail;

/** What was found, what could not be told and what went wrong. */
final class FindingsJson {
    private FindingsJson() {}

    static void finding(Json json, Finding finding) {
        json.object().key("rule").text(finding.rule());
        json.key("severity").text(finding.severity().name().toLowerCase(Locale.ROOT));
        json.key("message").text(finding.message());
        json.key("evidence").array(finding.evidence(), Json::text);
        json.key("gcIds").numbers(finding.gcIds()).key("atStakeMs").millis(finding.atStakeNanos());
        json.key("advice").array(finding.advice(), Json::text);
        json.key("actions")
                .array(
                        finding.actions(),
                        (out, action) -> actionKeys(out.object(), action).end());
        json.key("flags").texts(finding.flags());
        json.key("symptomOf").text(finding.symptomOf());
        json.key("explains").texts(new TreeSet<>(finding.explains())).end();
    }

    static Json actionKeys(Json json, Action action) {
        json.key("text").text(action.text());
        return json.key("add").texts(action.add()).key("remove").texts(action.remove());
    }

    static void missingDetail(Json json, MissingDetail detail) {
        json.object().oneLine().key("description").text(detail.description());
        json.key("option")
                .text(detail.option())
                .key("rules")
                .texts(detail.rules())
                .end();
    }

    static void coverage(Json json, Coverage coverage) {
        json.object().key("complete").flag(coverage.isComplete());
        json.key("missingCollections").number(coverage.missingCollections());
        json.key("reasons").array(coverage.reasons(), Json::text);
        json.end();
    }

    /** Writes the three keys with which a run, a report and a diff all end. */
    static void problems(Json json, List<String> warnings, List<Failure> failures) {
        json.key("warnings").array(warnings, Json::text);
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
}
