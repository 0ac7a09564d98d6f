/** Serving a run's figures to Prometheus. */
package org.pauselens.live.prometheus;
