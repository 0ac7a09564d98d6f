package org.pauselens.reports.page;

/** A labelled value, with a remark that may be empty. */
public record Fact(String label, String value, String remark) {
    public String valueAndRemark() {
        return remark.isEmpty() ? value : value + ", " + remark;
    }
}
