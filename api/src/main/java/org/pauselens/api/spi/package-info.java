/**
 * The services that built-ins and plugins provide alike: {@link org.pauselens.api.spi.Source}, {@link
 * org.pauselens.api.spi.PhaseTimeSink}, {@link org.pauselens.api.spi.SequenceProvider}, {@link
 * org.pauselens.api.spi.TypeSerializer}, {@link org.pauselens.api.spi.Rule}, {@link org.pauselens.api.spi.Section}, {@link
 * org.pauselens.api.spi.FlagCatalog}, {@link org.pauselens.api.spi.Prescriber}, {@link org.pauselens.api.spi.ReportFormat}
 * and {@link org.pauselens.api.spi.Command}.
 *
 * <p>Interfaces that plugins implement only ever gain default methods. Those named {@code ...Context} or {@code
 * ...Writer} are implemented by the host, and may gain any.
 */
package org.pauselens.api.spi;
