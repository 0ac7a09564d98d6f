import org.jspecify.annotations.NullMarked;

/**
 * From summaries and diffs to documents. It exports nothing: its formats are found by name, as any plugin's are.
 *
 * @provides org.pauselens.api.spi.ReportFormat {@code text}, {@code json}, {@code markdown} and {@code html}
 */
@NullMarked
module org.pauselens.reports {
    requires static org.jspecify;
    requires org.pauselens.api;

    provides org.pauselens.api.spi.ReportFormat with
            org.pauselens.reports.formats.html.HtmlFormat,
            org.pauselens.reports.formats.json.JsonFormat,
            org.pauselens.reports.formats.markdown.MarkdownFormat,
            org.pauselens.reports.formats.text.TextFormat;
}
