package org.pauselens.reports.page;

import java.util.List;

/** A finding, as it is shown. The remark beside its rule's name may be empty. */
public record Card(Tone tone, String rule, String remark, String message, List<String> evidence, List<String> advice) {}
