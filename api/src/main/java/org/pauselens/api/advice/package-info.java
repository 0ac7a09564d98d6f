/**
 * What to change, as data: a run's settings, the actions that findings advise, the live set, forecasts and the
 * prescription.
 *
 * @since 1.1
 */
package org.pauselens.api.advice;
